# shellcheck shell=bash
# Completion for bash. Commands, flags and node names come from the program itself.

_clustertune() {
    local program=${COMP_WORDS[0]} current=${COMP_WORDS[COMP_CWORD]} command=() commands help words
    while true; do
        help=$("$program" "${command[@]}" --help 2>/dev/null)
        commands=$(sed -n '/^Subcommands:/,$ s/^  \([a-z][a-z-]*\).*/\1/p' <<<"$help")
        if [[ -z $commands ]] || ((${#command[@]} + 1 >= COMP_CWORD)); then
            break
        fi
        command+=("${COMP_WORDS[${#command[@]} + 1]}")
    done

    if [[ $current == -* ]]; then
        words=$(sed -n 's/^  \(-.,\)\?\(--[a-z-]*\).*/\2/p' <<<"$help")
    elif [[ -n $commands ]]; then
        words=$commands
    elif ((${#command[@]} + 1 == COMP_CWORD)) && [[ $help == *$'\n  NODE '* ]]; then
        words="live $("$program" nodes | sed -n 's/^  \([a-z0-9][a-z0-9._-]*\) .*/\1/p')"
        # File names are offered beside the built-in ones.
        compopt -o filenames 2>/dev/null
        mapfile -t COMPREPLY < <(compgen -f -W "$words" -- "$current")
        return
    fi
    mapfile -t COMPREPLY < <(compgen -W "${words:-}" -- "$current")
}

complete -o default -F _clustertune clustertune
