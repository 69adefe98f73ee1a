package game

import (
	"slices"
	"strconv"

	"pocketarcade/internal/msg"
	"pocketarcade/internal/run"
	"pocketarcade/internal/sim"
)

// Option presents one of the options of a game's rules to players. Each profile's choice is
// remembered for its next run.
type Option struct {
	Key   string // that of the [sim.Option]
	Label msg.Message
	Place Place
	// Values are those that the shell offers, in order.
	Values []string
	// Name, if set, returns a value as a player reads it in the middle of a line. It must be set
	// unless the values are numbers.
	Name func(value string) msg.Message
	// Note, if set, goes under the option in the profile.
	Note msg.Message
	// NarrowsBoards lets a player see only the runs that have their present settings.
	NarrowsBoards bool
}

// Place is where a player chooses an option.
type Place uint8

const (
	// Elsewhere leaves it to the game's own screens.
	Elsewhere Place = iota
	// OnMainScreen is a slider on the game's main screen. The first such option is also the
	// argument of the game's command, which then plays one run at once.
	OnMainScreen
	// InProfile is a row of choices on the screen that edits a profile.
	InProfile
)

// Speed is the option of every real-time game. It is chosen in Settings, once for them all.
var Speed = Option{
	Key:    sim.Speed.Key,
	Label:  msg.New("option.speed", "Speed"),
	Values: sim.Speed.Choices,
	Name: func(value string) msg.Message {
		percent, _ := strconv.Atoi(value)
		return msg.Percent(percent)
	},
}

// Language returns how a player sees the option that [sim.LanguageOption] makes for some rules.
func Language(rules *sim.Rules) Option {
	option := Option{Key: sim.LanguageKey, Label: msg.New("option.language", "Language"), Name: languageName}
	for _, language := range msg.Languages() {
		if slices.Contains(rules.Languages(), language.Code) {
			option.Values = append(option.Values, language.Code)
		}
	}
	return option
}

// languageName is the language's own name for itself.
func languageName(code string) msg.Message {
	for _, language := range msg.Languages() {
		if language.Code == code {
			return msg.Verbatim(language.Name)
		}
	}
	return msg.Verbatim(code)
}

// These are no options of any rules, but are named beside them in a board's name.
var (
	rulesOption = Option{Key: "rules", Label: msg.New("option.rules", "Rules")}
	dailyOption = Option{Key: run.DailyKey, Label: msg.New("option.daily", "Daily")}
)

// NameOf returns a value as a player reads it.
func (o Option) NameOf(value string) msg.Message {
	if o.Name == nil {
		return msg.Verbatim(value)
	}
	return o.Name(value)
}

// Numbers returns the Values of a numeric option.
func Numbers(numbers ...int) []string {
	values := make([]string, len(numbers))
	for i, number := range numbers {
		values[i] = strconv.Itoa(number)
	}
	return values
}

// Options are all those of one game, but for Speed.
type Options []Option

// At returns the options that are chosen in one place.
func (o Options) At(place Place) Options {
	return slices.DeleteFunc(slices.Clone(o), func(option Option) bool { return option.Place != place })
}

// NarrowBoards reports whether any of the options does.
func (o Options) NarrowBoards() bool {
	return slices.ContainsFunc(o, func(option Option) bool { return option.NarrowsBoards })
}

// Describe writes settings for a player to read, as in "Enemies 5 · Speed 100%".
func (o Options) Describe(settings sim.Settings) msg.Message {
	var parts []msg.Message
	for _, setting := range settings {
		option := o.find(setting.Key)
		parts = append(parts, msg.New("option.setting", "{option} {value}", option.Label, option.NameOf(setting.Value)))
	}
	return msg.Join(parts...)
}

// find labels an option that it does not know with its key.
func (o Options) find(key string) Option {
	for _, option := range slices.Concat(o, Options{Speed, rulesOption, dailyOption}) {
		if option.Key == key {
			return option
		}
	}
	return Option{Key: key, Label: msg.Verbatim(key).Capital()}
}
