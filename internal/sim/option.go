package sim

import (
	"slices"
	"strconv"
	"strings"

	"pocketarcade/internal/msg"
)

// Option is a choice made before a run starts: one of Choices or, if there are
// none, a whole number from Min to Max.
type Option struct {
	Key      string
	Default  string
	Choices  []string
	Min, Max int
	// Several lets the value be more than one of Choices, with commas between them. If Default is
	// empty, it may also be none of them.
	Several bool
	// SplitsBoards gives each value its own boards and bests.
	SplitsBoards bool
	// Implied leaves the option out of a run, and of its board's name, while it has its default. Such an option can be
	// added to released rules, since every earlier run stays as it was.
	Implied bool
}

// Speed is the option of every real-time game: its pace, in percent.
var Speed = Option{Key: "speed", Default: "100", Choices: []string{"100", "75", "50"}, SplitsBoards: true}

// Parse returns the canonical spelling of a value, or an error that names the
// values allowed.
func (o Option) Parse(value string) (string, error) {
	if o.Implied && value == "" {
		return o.Default, nil
	}
	if o.Key == ShownKey {
		return JoinShown([]string{value}), nil
	}
	if o.Several {
		return o.parseSeveral(value)
	}
	if len(o.Choices) > 0 {
		i, err := Choose(o.Key, value, o.Choices...)
		if err != nil {
			return "", err
		}
		return o.Choices[i], nil
	}
	n, err := Number(o.Key, value, o.Min, o.Max)
	return strconv.Itoa(n), err
}

// parseSeveral puts the choices in their own order, and names each once.
func (o Option) parseSeveral(value string) (string, error) {
	if value == "" && o.Default == "" {
		return "", nil
	}
	isChosen := make([]bool, len(o.Choices))
	for word := range strings.SplitSeq(value, ",") {
		i, err := Choose(o.Key, strings.TrimSpace(word), o.Choices...)
		if err != nil {
			return "", err
		}
		isChosen[i] = true
	}
	var chosen []string
	for i, choice := range o.Choices {
		if isChosen[i] {
			chosen = append(chosen, choice)
		}
	}
	return strings.Join(chosen, ","), nil
}

// List returns the choices in the value of an option that takes several.
func List(value string) []string {
	if value == "" {
		return nil
	}
	return strings.Split(value, ",")
}

// Setting is the value given to one option.
type Setting struct{ Key, Value string }

// Settings holds the values of a game's options.
type Settings []Setting

// Get returns the last value given for key, or "".
func (s Settings) Get(key string) string {
	for _, setting := range slices.Backward(s) {
		if setting.Key == key {
			return setting.Value
		}
	}
	return ""
}

// String writes settings as in "length=7/mode=evil".
func (s Settings) String() string {
	pairs := make([]string, len(s))
	for i, setting := range s {
		pairs[i] = setting.Key + "=" + setting.Value
	}
	return strings.Join(pairs, "/")
}

// ParseSettings reads what String writes.
func ParseSettings(text string) (settings Settings) {
	for pair := range strings.SplitSeq(text, "/") {
		key, value, isPair := strings.Cut(pair, "=")
		if isPair {
			settings = append(settings, Setting{key, value})
		}
	}
	return settings
}

// Int returns the value of a numeric option in resolved settings.
func (s Settings) Int(key string) int {
	n, _ := strconv.Atoi(s.Get(key))
	return n
}

// Resolve checks the given settings and returns them in canonical form: every
// option once, in the rules' order, with defaults filled in unless they are implied.
func (r *Rules) Resolve(given Settings) (Settings, error) {
	options := r.Options
	if r.AvoidsShown && given.Get(ShownKey) != "" {
		options = append(slices.Clip(options), shownOption)
	}
	keys := make([]string, len(options))
	resolved := make(Settings, len(options))
	for i, option := range options {
		keys[i] = option.Key
		resolved[i] = Setting{option.Key, option.Default}
	}
	for _, setting := range given {
		i := slices.Index(keys, setting.Key)
		if i < 0 {
			return nil, msg.Error("rules.unknown-option", "{game} has no option {option} (it has: {options})",
				r.Game, quote(setting.Key), strings.Join(keys, ", "))
		}
		value, err := options[i].Parse(setting.Value)
		if err != nil {
			return nil, err
		}
		resolved[i].Value = value
	}
	return slices.DeleteFunc(resolved, r.implies), nil
}

// implies reports whether a setting goes without saying.
func (r *Rules) implies(setting Setting) bool {
	return slices.ContainsFunc(r.Options, func(option Option) bool {
		return option.Implied && setting == Setting{option.Key, option.Default}
	})
}
