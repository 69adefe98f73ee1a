// Package completion holds the scripts with which shells complete the command line.
package completion

// Scripts are by shell. Each has the shell ask the program, so none goes out of date.
var Scripts = map[string]string{
	"bash": "complete -o default -C arcade arcade\n",
	"zsh":  "#compdef arcade\n" + `compadd -- ${(f)"$(COMP_LINE="${words[1,CURRENT]}" arcade)"} || _files` + "\n",
	"fish": "complete -c arcade -a '(env COMP_LINE=(commandline -cp) arcade)'\n",
}
