# Completion for puzzlebox. Options and their values come from --help, so they cannot fall behind it.
_puzzlebox() {
    local current=${COMP_WORDS[COMP_CWORD]} previous=${COMP_WORDS[COMP_CWORD - 1]} help words
    help=$("$1" --help --language en 2>/dev/null)
    if [[ $previous == new || $previous == --game ]]; then
        words=$(sed -n 's/^  \([a-z]*\)$/\1/p' <<<"$help")
    elif [[ $current == -* ]]; then
        words=$(grep -oE -- '--[a-z-]+' <<<"$help")
    elif [[ $previous == --* ]]; then
        words=$(grep -oE -- "$previous +([^-|]*: )?[[:alnum:]_-]+(\|[[:alnum:]_-]+)+" <<<"$help" | sed 's/.* //; s/|/ /g')
    elif ((COMP_CWORD == 1)); then
        words=$(sed -n 's/^  puzzlebox \([a-z][a-z]*\).*/\1/p' <<<"$help")
    fi
    mapfile -t COMPREPLY < <(compgen -W "${words:-}" -- "$current" | sort -u)
}
complete -o default -F _puzzlebox puzzlebox
