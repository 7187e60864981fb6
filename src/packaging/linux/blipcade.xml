<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-blipcade-replay">
    <comment>blipcade replay</comment>
    <comment xml:lang="es">repetición de blipcade</comment>
    <comment xml:lang="ru">Повтор blipcade</comment>
    <icon name="blipcade"/>
    <glob pattern="*.blip"/>
    <magic>
      <match type="string" offset="0" value="BLIP">
        <!-- The high byte of the format's number. It keeps out a text that begins with "BLIP". -->
        <match type="byte" offset="5" value="0"/>
      </match>
    </magic>
  </mime-type>
</mime-info>
