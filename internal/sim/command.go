package sim

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"pocketarcade/internal/msg"
)

// ErrUnknownInput refuses an input that no command of the game produces.
var ErrUnknownInput = msg.Error("rules.unknown-input", "not an input of this game")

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
		takesMore := strings.HasSuffix(command.Args, "...")
		if len(args) < want || len(args) > want && !takesMore {
			return Input{}, errors.New("usage: " + command.Usage())
		}
		return command.Parse(args)
	}
	return Input{}, fmt.Errorf("unknown command %.32q (%s has: %s)", name, r.Game, strings.Join(usages, ", "))
}

// Choose returns the index of word among the lower-case choices, in any case.
// what names the value in the error.
func Choose(what, word string, choices ...string) (int, error) {
	i := slices.Index(choices, strings.ToLower(word))
	if i >= 0 {
		return i, nil
	}
	last := len(choices) - 1
	return 0, msg.Error("rules.not-a-choice", "{what} must be {choices} or {last}, not {word}",
		what, strings.Join(choices[:last], ", "), choices[last], quote(word))
}

// quote quotes the start of an untrusted word for an error.
func quote(word string) string { return fmt.Sprintf("%.32q", word) }

// Number reads word as a whole number from lo to hi. what names the value in
// the error.
func Number(what, word string, lo, hi int) (int, error) {
	n, err := strconv.Atoi(word)
	if err != nil || n < lo || n > hi {
		return 0, msg.Error("rules.not-in-range", "{what} must be a whole number from {least} to {most}, not {word}",
			what, strconv.Itoa(lo), strconv.Itoa(hi), quote(word))
	}
	return n, nil
}
