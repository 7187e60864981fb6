# Print an optspec for argparse to handle cmd's options that are independent of any subcommand.
function __fish_blipcade_global_optspecs
    string join \n data-dir= size= fullscreen mute h/help V/version
end

function __fish_blipcade_needs_command
    # Figure out if the current invocation already has a command.
    set -l cmd (commandline -opc)
    set -e cmd[1]
    argparse -s (__fish_blipcade_global_optspecs) -- $cmd 2>/dev/null
    or return
    if set -q argv[1]
        # Also print the command, so this can be used to figure out what it is.
        echo $argv[1]
        return 1
    end
    return 0
end

function __fish_blipcade_using_subcommand
    set -l cmd (__fish_blipcade_needs_command)
    test -z "$cmd"
    and return 1
    contains -- $cmd[1] $argv
end

complete -c blipcade -n "__fish_blipcade_needs_command" -l data-dir -d 'Keep the settings and all runs under DIR' -r -F
complete -c blipcade -n "__fish_blipcade_needs_command" -l size -d 'The size of the window, in pixels' -r
complete -c blipcade -n "__fish_blipcade_needs_command" -l fullscreen -d 'Fill the screen'
complete -c blipcade -n "__fish_blipcade_needs_command" -l mute -d 'Play without sound'
complete -c blipcade -n "__fish_blipcade_needs_command" -s h -l help -d 'Print help'
complete -c blipcade -n "__fish_blipcade_needs_command" -s V -l version -d 'Print version'
complete -c blipcade -n "__fish_blipcade_needs_command" -f -a "play" -d 'Play a mode'
complete -c blipcade -n "__fish_blipcade_needs_command" -f -a "watch" -d 'Watch a replay'
complete -c blipcade -n "__fish_blipcade_needs_command" -f -a "scores" -d 'Print the high scores'
complete -c blipcade -n "__fish_blipcade_needs_command" -f -a "verify" -d 'Play replays again without a window, and check their results'
complete -c blipcade -n "__fish_blipcade_needs_command" -f -a "export" -d 'Write a replay as an animated .gif, or one moment of it as a .png'
complete -c blipcade -n "__fish_blipcade_needs_command" -f -a "help" -d 'Print this message or the help of the given subcommand(s)'
complete -c blipcade -n "__fish_blipcade_using_subcommand play; and not __fish_seen_subcommand_from rally snake pong collect versus arena" -l data-dir -d 'Keep the settings and all runs under DIR' -r -F
complete -c blipcade -n "__fish_blipcade_using_subcommand play; and not __fish_seen_subcommand_from rally snake pong collect versus arena" -s h -l help -d 'Print help'
complete -c blipcade -n "__fish_blipcade_using_subcommand play; and not __fish_seen_subcommand_from rally snake pong collect versus arena" -f -a "rally" -d 'Bounce the ball into every gem. You move both paddles.'
complete -c blipcade -n "__fish_blipcade_using_subcommand play; and not __fish_seen_subcommand_from rally snake pong collect versus arena" -f -a "snake" -d 'Eat to grow. Do not hit a wall or your own tail.'
complete -c blipcade -n "__fish_blipcade_using_subcommand play; and not __fish_seen_subcommand_from rally snake pong collect versus arena" -f -a "pong" -d 'Move both paddles and keep the ball in. It speeds up every four hits.'
complete -c blipcade -n "__fish_blipcade_using_subcommand play; and not __fish_seen_subcommand_from rally snake pong collect versus arena" -f -a "collect" -d 'Catch the food. You cannot lose, and your first 60 seconds count.'
complete -c blipcade -n "__fish_blipcade_using_subcommand play; and not __fish_seen_subcommand_from rally snake pong collect versus arena" -f -a "versus" -d 'Get the ball past six rivals, one by one. Or play a friend.'
complete -c blipcade -n "__fish_blipcade_using_subcommand play; and not __fish_seen_subcommand_from rally snake pong collect versus arena" -f -a "arena" -d 'Be the last snake alive.'
complete -c blipcade -n "__fish_blipcade_using_subcommand play; and __fish_seen_subcommand_from rally" -l seed -d 'Play this seed; the run is saved but not ranked' -r
complete -c blipcade -n "__fish_blipcade_using_subcommand play; and __fish_seen_subcommand_from rally" -l stage -d 'Play one stage of the tour, locked or not: 1-1 to 1-8, 2-1 to 2-8, 3-1 to 3-8, 4-1 to 4-8' -r
complete -c blipcade -n "__fish_blipcade_using_subcommand play; and __fish_seen_subcommand_from rally" -l size -d 'The size of the window, in pixels' -r
complete -c blipcade -n "__fish_blipcade_using_subcommand play; and __fish_seen_subcommand_from rally" -l data-dir -d 'Keep the settings and all runs under DIR' -r -F
complete -c blipcade -n "__fish_blipcade_using_subcommand play; and __fish_seen_subcommand_from rally" -l daily -d 'Play today\'s seed, which is the same for everyone'
complete -c blipcade -n "__fish_blipcade_using_subcommand play; and __fish_seen_subcommand_from rally" -l fullscreen -d 'Fill the screen'
complete -c blipcade -n "__fish_blipcade_using_subcommand play; and __fish_seen_subcommand_from rally" -l mute -d 'Play without sound'
complete -c blipcade -n "__fish_blipcade_using_subcommand play; and __fish_seen_subcommand_from rally" -s h -l help -d 'Print help'
complete -c blipcade -n "__fish_blipcade_using_subcommand play; and __fish_seen_subcommand_from snake" -l speed -d '125, 80 or 50 ms a step [default: as last chosen, at first normal]' -r -f -a "slow\t''
normal\t''
fast\t''"
complete -c blipcade -n "__fish_blipcade_using_subcommand play; and __fish_seen_subcommand_from snake" -l maze -d 'The walls [default: as last chosen, at first open]' -r -f -a "open\t''
posts\t''
box\t''
lanes\t''
corners\t''
rooms\t''"
complete -c blipcade -n "__fish_blipcade_using_subcommand play; and __fish_seen_subcommand_from snake" -l seed -d 'Play this seed; the run is saved but not ranked' -r
complete -c blipcade -n "__fish_blipcade_using_subcommand play; and __fish_seen_subcommand_from snake" -l stage -d 'Play one stage of the tour, locked or not: 1-1 to 1-8, 2-1 to 2-8, 3-1 to 3-8' -r
complete -c blipcade -n "__fish_blipcade_using_subcommand play; and __fish_seen_subcommand_from snake" -l size -d 'The size of the window, in pixels' -r
complete -c blipcade -n "__fish_blipcade_using_subcommand play; and __fish_seen_subcommand_from snake" -l data-dir -d 'Keep the settings and all runs under DIR' -r -F
complete -c blipcade -n "__fish_blipcade_using_subcommand play; and __fish_seen_subcommand_from snake" -l daily -d 'Play today\'s seed, which is the same for everyone'
complete -c blipcade -n "__fish_blipcade_using_subcommand play; and __fish_seen_subcommand_from snake" -l fullscreen -d 'Fill the screen'
complete -c blipcade -n "__fish_blipcade_using_subcommand play; and __fish_seen_subcommand_from snake" -l mute -d 'Play without sound'
complete -c blipcade -n "__fish_blipcade_using_subcommand play; and __fish_seen_subcommand_from snake" -s h -l help -d 'Print help'
complete -c blipcade -n "__fish_blipcade_using_subcommand play; and __fish_seen_subcommand_from pong" -l size -d 'The size of the window, in pixels' -r
complete -c blipcade -n "__fish_blipcade_using_subcommand play; and __fish_seen_subcommand_from pong" -l data-dir -d 'Keep the settings and all runs under DIR' -r -F
complete -c blipcade -n "__fish_blipcade_using_subcommand play; and __fish_seen_subcommand_from pong" -l fullscreen -d 'Fill the screen'
complete -c blipcade -n "__fish_blipcade_using_subcommand play; and __fish_seen_subcommand_from pong" -l mute -d 'Play without sound'
complete -c blipcade -n "__fish_blipcade_using_subcommand play; and __fish_seen_subcommand_from pong" -s h -l help -d 'Print help'
complete -c blipcade -n "__fish_blipcade_using_subcommand play; and __fish_seen_subcommand_from collect" -l seed -d 'Play this seed; the run is saved but not ranked' -r
complete -c blipcade -n "__fish_blipcade_using_subcommand play; and __fish_seen_subcommand_from collect" -l size -d 'The size of the window, in pixels' -r
complete -c blipcade -n "__fish_blipcade_using_subcommand play; and __fish_seen_subcommand_from collect" -l data-dir -d 'Keep the settings and all runs under DIR' -r -F
complete -c blipcade -n "__fish_blipcade_using_subcommand play; and __fish_seen_subcommand_from collect" -l fullscreen -d 'Fill the screen'
complete -c blipcade -n "__fish_blipcade_using_subcommand play; and __fish_seen_subcommand_from collect" -l mute -d 'Play without sound'
complete -c blipcade -n "__fish_blipcade_using_subcommand play; and __fish_seen_subcommand_from collect" -s h -l help -d 'Print help'
complete -c blipcade -n "__fish_blipcade_using_subcommand play; and __fish_seen_subcommand_from versus" -l rival -d 'Who plays the top paddle [default: as last chosen, at first normal]' -r -f -a "easy\t''
normal\t''
hard\t''
human\t''"
complete -c blipcade -n "__fish_blipcade_using_subcommand play; and __fish_seen_subcommand_from versus" -l to -d 'The points that win a match, with a lead of two [default: as last chosen, at first 11]' -r -f -a "5\t''
11\t''"
complete -c blipcade -n "__fish_blipcade_using_subcommand play; and __fish_seen_subcommand_from versus" -l seed -d 'Play this seed; the run is saved but not ranked' -r
complete -c blipcade -n "__fish_blipcade_using_subcommand play; and __fish_seen_subcommand_from versus" -l stage -d 'Play one stage of the tour, locked or not: 1-1 to 1-6' -r
complete -c blipcade -n "__fish_blipcade_using_subcommand play; and __fish_seen_subcommand_from versus" -l size -d 'The size of the window, in pixels' -r
complete -c blipcade -n "__fish_blipcade_using_subcommand play; and __fish_seen_subcommand_from versus" -l data-dir -d 'Keep the settings and all runs under DIR' -r -F
complete -c blipcade -n "__fish_blipcade_using_subcommand play; and __fish_seen_subcommand_from versus" -l fullscreen -d 'Fill the screen'
complete -c blipcade -n "__fish_blipcade_using_subcommand play; and __fish_seen_subcommand_from versus" -l mute -d 'Play without sound'
complete -c blipcade -n "__fish_blipcade_using_subcommand play; and __fish_seen_subcommand_from versus" -s h -l help -d 'Print help'
complete -c blipcade -n "__fish_blipcade_using_subcommand play; and __fish_seen_subcommand_from arena" -l players -d 'The people at the keyboard [default: as last chosen, at first 1]' -r -f -a "1\t''
2\t''
3\t''
4\t''"
complete -c blipcade -n "__fish_blipcade_using_subcommand play; and __fish_seen_subcommand_from arena" -l rivals -d 'The computer\'s snakes; with the players\' there are 2 to 4 [default: as last chosen, at first 3]' -r -f -a "0\t''
1\t''
2\t''
3\t''"
complete -c blipcade -n "__fish_blipcade_using_subcommand play; and __fish_seen_subcommand_from arena" -l skill -d 'How well the rivals play [default: as last chosen, at first normal]' -r -f -a "easy\t''
normal\t''
hard\t''"
complete -c blipcade -n "__fish_blipcade_using_subcommand play; and __fish_seen_subcommand_from arena" -l speed -d '125, 80 or 50 ms a step [default: as last chosen, at first normal]' -r -f -a "slow\t''
normal\t''
fast\t''"
complete -c blipcade -n "__fish_blipcade_using_subcommand play; and __fish_seen_subcommand_from arena" -l maze -d 'The walls [default: as last chosen, at first open]' -r -f -a "open\t''
posts\t''
box\t''
lanes\t''
corners\t''
rooms\t''"
complete -c blipcade -n "__fish_blipcade_using_subcommand play; and __fish_seen_subcommand_from arena" -l seed -d 'Play this seed; the run is saved but not ranked' -r
complete -c blipcade -n "__fish_blipcade_using_subcommand play; and __fish_seen_subcommand_from arena" -l size -d 'The size of the window, in pixels' -r
complete -c blipcade -n "__fish_blipcade_using_subcommand play; and __fish_seen_subcommand_from arena" -l data-dir -d 'Keep the settings and all runs under DIR' -r -F
complete -c blipcade -n "__fish_blipcade_using_subcommand play; and __fish_seen_subcommand_from arena" -l fullscreen -d 'Fill the screen'
complete -c blipcade -n "__fish_blipcade_using_subcommand play; and __fish_seen_subcommand_from arena" -l mute -d 'Play without sound'
complete -c blipcade -n "__fish_blipcade_using_subcommand play; and __fish_seen_subcommand_from arena" -s h -l help -d 'Print help'
complete -c blipcade -n "__fish_blipcade_using_subcommand watch" -l size -d 'The size of the window, in pixels' -r
complete -c blipcade -n "__fish_blipcade_using_subcommand watch" -l data-dir -d 'Keep the settings and all runs under DIR' -r -F
complete -c blipcade -n "__fish_blipcade_using_subcommand watch" -l fullscreen -d 'Fill the screen'
complete -c blipcade -n "__fish_blipcade_using_subcommand watch" -l mute -d 'Play without sound'
complete -c blipcade -n "__fish_blipcade_using_subcommand watch" -s h -l help -d 'Print help'
complete -c blipcade -n "__fish_blipcade_using_subcommand scores" -l data-dir -d 'Keep the settings and all runs under DIR' -r -F
complete -c blipcade -n "__fish_blipcade_using_subcommand scores" -l json -d 'Print an array with an object for each row'
complete -c blipcade -n "__fish_blipcade_using_subcommand scores" -s h -l help -d 'Print help'
complete -c blipcade -n "__fish_blipcade_using_subcommand verify" -l data-dir -d 'Keep the settings and all runs under DIR' -r -F
complete -c blipcade -n "__fish_blipcade_using_subcommand verify" -s h -l help -d 'Print help'
complete -c blipcade -n "__fish_blipcade_using_subcommand export" -l from -d 'Start at this second; for a .png, the moment to show [default: the start; for a .png, the end]' -r
complete -c blipcade -n "__fish_blipcade_using_subcommand export" -l to -d 'Stop at this second [default: the end]' -r
complete -c blipcade -n "__fish_blipcade_using_subcommand export" -l size -d 'In pixels [default: 640x360 for a .gif, 1280x720 for a .png]' -r
complete -c blipcade -n "__fish_blipcade_using_subcommand export" -l data-dir -d 'Keep the settings and all runs under DIR' -r -F
complete -c blipcade -n "__fish_blipcade_using_subcommand export" -l force -d 'Overwrite OUT if it exists'
complete -c blipcade -n "__fish_blipcade_using_subcommand export" -s h -l help -d 'Print help'
complete -c blipcade -n "__fish_blipcade_using_subcommand help; and not __fish_seen_subcommand_from play watch scores verify export help" -f -a "play" -d 'Play a mode'
complete -c blipcade -n "__fish_blipcade_using_subcommand help; and not __fish_seen_subcommand_from play watch scores verify export help" -f -a "watch" -d 'Watch a replay'
complete -c blipcade -n "__fish_blipcade_using_subcommand help; and not __fish_seen_subcommand_from play watch scores verify export help" -f -a "scores" -d 'Print the high scores'
complete -c blipcade -n "__fish_blipcade_using_subcommand help; and not __fish_seen_subcommand_from play watch scores verify export help" -f -a "verify" -d 'Play replays again without a window, and check their results'
complete -c blipcade -n "__fish_blipcade_using_subcommand help; and not __fish_seen_subcommand_from play watch scores verify export help" -f -a "export" -d 'Write a replay as an animated .gif, or one moment of it as a .png'
complete -c blipcade -n "__fish_blipcade_using_subcommand help; and not __fish_seen_subcommand_from play watch scores verify export help" -f -a "help" -d 'Print this message or the help of the given subcommand(s)'
complete -c blipcade -n "__fish_blipcade_using_subcommand help; and __fish_seen_subcommand_from play" -f -a "rally" -d 'Bounce the ball into every gem. You move both paddles.'
complete -c blipcade -n "__fish_blipcade_using_subcommand help; and __fish_seen_subcommand_from play" -f -a "snake" -d 'Eat to grow. Do not hit a wall or your own tail.'
complete -c blipcade -n "__fish_blipcade_using_subcommand help; and __fish_seen_subcommand_from play" -f -a "pong" -d 'Move both paddles and keep the ball in. It speeds up every four hits.'
complete -c blipcade -n "__fish_blipcade_using_subcommand help; and __fish_seen_subcommand_from play" -f -a "collect" -d 'Catch the food. You cannot lose, and your first 60 seconds count.'
complete -c blipcade -n "__fish_blipcade_using_subcommand help; and __fish_seen_subcommand_from play" -f -a "versus" -d 'Get the ball past six rivals, one by one. Or play a friend.'
complete -c blipcade -n "__fish_blipcade_using_subcommand help; and __fish_seen_subcommand_from play" -f -a "arena" -d 'Be the last snake alive.'
