<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <!-- The id must be a domain name in reverse. The project has none, so it takes a reserved one. -->
  <id>invalid.blipcade.blipcade</id>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT AND OFL-1.1</project_license>
  <name>blipcade</name>
  <developer_name>The blipcade developers</developer_name>
  <summary>Pong and Snake, with stages, replays and ghosts</summary>
  <summary xml:lang="es">Pong y la Serpiente, con niveles, repeticiones y fantasmas</summary>
  <summary xml:lang="ru">Понг и Змейка с уровнями, повторами и призраками</summary>
  <description>
    <p>An arcade of games that grow out of Pong and Snake. Aim the ball through gems and bricks, beat a ladder of rivals, or be the last snake alive among up to four players at one keyboard.</p>
    <p xml:lang="es">Una colección de juegos nacidos de Pong y la Serpiente. Lanza la pelota contra gemas y ladrillos, vence a un rival tras otro o sé la última serpiente viva entre hasta cuatro jugadores con un solo teclado.</p>
    <p xml:lang="ru">Сборник игр, выросших из Понга и Змейки. Направляйте мяч в самоцветы и кирпичи, побеждайте соперников одного за другим или останьтесь последней змейкой на арене, где за одной клавиатурой играют до четырёх человек.</p>
    <p>Runs are kept as replays. Watch one, race its ghost, take over in the middle, or export it as an animated GIF.</p>
    <p xml:lang="es">Las partidas se guardan como repeticiones. Puedes verlas, competir con su fantasma, tomar el control a mitad de partida o exportarlas como GIF animado.</p>
    <p xml:lang="ru">Партии сохраняются как повторы. Повтор можно посмотреть, продолжить с любого места, превратить в GIF-анимацию или сыграть наперегонки с его призраком.</p>
  </description>
  <launchable type="desktop-id">blipcade.desktop</launchable>
  <provides>
    <binary>blipcade</binary>
    <mediatype>application/x-blipcade-replay</mediatype>
  </provides>
  <supports>
    <control>keyboard</control>
    <control>pointing</control>
  </supports>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="0.1.0" date="2027-01-02"/>
  </releases>
</component>
