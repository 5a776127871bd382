# shellcheck shell=bash
# Bash completion for herald. The program itself says what fits: see daemon/cli/completion.h.

_herald() {
    # shellcheck disable=SC2034  # _init_completion sets all four
    local cur prev words cword
    _init_completion -n '=:@' || return

    # Unquoted as the shell would, but with nothing run.
    local word typed=()
    for word in "${words[@]:0:cword}" "$cur"; do
        word=${word//[\"\'\\]/}
        word=${word/#\~\//"$HOME"/}
        typed+=("${word/\$HOME\//"$HOME"/}")
    done

    # Bash replaces only what follows the last =.
    local kept='' answer
    [[ $COMP_WORDBREAKS == *=* && $word == *=* ]] && kept=${word%=*}=
    cur=${cur#"$kept"}
    while IFS= read -r answer; do
        case $answer in
        :files) _filedir ;;
        :folders) _filedir -d ;;
        *) COMPREPLY+=("${answer#"$kept"}") ;;
        esac
    done < <("${typed[0]}" --complete "${typed[@]:1}" 2>/dev/null)
    [[ ${COMPREPLY[0]-} != *= ]] || compopt -o nospace
}

complete -F _herald herald
