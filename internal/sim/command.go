package sim

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// ErrUnknownInput refuses an input that no command of the game produces.
var ErrUnknownInput = errors.New("not an input of this game")

// Command is the written form of an input, as in the script protocol.
type Command struct {
	Name string
	// Args describes the arguments, one word each. A last word that ends in
	// "..." stands for one or more.
	Args string
	// Parse is given the number of arguments that Args describes.
	Parse func(args []string) (Input, error)
}

// Usage returns the command as help shows it.
func (c Command) Usage() string { return strings.TrimSpace(c.Name + " " + c.Args) }

// ParseCommand turns a command's name and arguments into an input.
func (r *Rules) ParseCommand(name string, args []string) (Input, error) {
	var usages []string
	for _, command := range r.Commands {
		usages = append(usages, command.Usage())
		if !strings.EqualFold(command.Name, name) {
			continue
		}
		want := len(strings.Fields(command.Args))
		if len(args) < want || len(args) > want && !strings.HasSuffix(command.Args, "...") {
			return Input{}, errors.New("usage: " + command.Usage())
		}
		return command.Parse(args)
	}
	return Input{}, fmt.Errorf("unknown command %.32q (%s has: %s)", name, r.Game, strings.Join(usages, ", "))
}

// Choose returns the index of word among the lower-case choices, in any case.
// what names the value in the error.
func Choose(what, word string, choices ...string) (int, error) {
	if i := slices.Index(choices, strings.ToLower(word)); i >= 0 {
		return i, nil
	}
	last := len(choices) - 1
	return 0, fmt.Errorf("%s must be %s or %s, not %.32q", what, strings.Join(choices[:last], ", "), choices[last], word)
}

// Number reads word as a whole number from lo to hi. what names the value in
// the error.
func Number(what, word string, lo, hi int) (int, error) {
	n, err := strconv.Atoi(word)
	if err != nil || n < lo || n > hi {
		return 0, fmt.Errorf("%s must be a whole number from %d to %d, not %.32q", what, lo, hi, word)
	}
	return n, nil
}
