# Bash completion for sokenban. Commands and options come from the program's own help, so the two
# cannot differ. Where nothing is offered, Bash completes file names.

_sokenban_count_arguments() {
  local i count=0
  for ((i = 2; i < COMP_CWORD; i++)); do
    [[ ${COMP_WORDS[i]} == -* || ${COMP_WORDS[i]} == = ]] && continue
    [[ ${COMP_WORDS[i - 1]} =~ ^(--|=$) && ${COMP_WORDS[i - 1]} != --json ]] && continue
    count=$((count + 1))
  done
  echo "$count"
}

_sokenban() {
  local program=${COMP_WORDS[0]} command=${COMP_WORDS[1]} choices=
  local word=${COMP_WORDS[COMP_CWORD]} previous=${COMP_WORDS[COMP_CWORD - 1]}

  # Bash splits --option=value into three words.
  [[ $word == = ]] && word=
  [[ $previous == = ]] && previous=${COMP_WORDS[COMP_CWORD - 2]}

  if ((COMP_CWORD == 1)); then
    choices=$("$program" --help | sed -n 's/^  \([a-z]*\) .*/\1/p')
    [[ $word == -* ]] && choices='--help --version'
  elif [[ $word == -* ]]; then
    choices=$("$program" "$command" --help 2>/dev/null | grep -oE -- ' --[a-z-]+' | sort -u)
  elif [[ $previous == --* && $previous != --json ]]; then
    choices=$("$program" "$command" --help 2>/dev/null | grep -oE -- " $previous=[a-z]+\|[a-z|]+" |
      cut -d = -f 2 | tr '|' ' ')
  elif [[ $command == plan && $(_sokenban_count_arguments) == 1 ]]; then
    choices='left up right down'
  fi
  mapfile -t COMPREPLY < <(compgen -W "$choices" -- "$word")
}

complete -o default -F _sokenban sokenban
