package gameboi

import (
	"slices"
	"strconv"
	"strings"

	"pocketarcade/internal/app/menus"
	"pocketarcade/internal/app/play"
	"pocketarcade/internal/app/shell"
	"pocketarcade/internal/games/gameboi/rules"
	"pocketarcade/internal/link"
	"pocketarcade/internal/msg"
	"pocketarcade/internal/run"
	"pocketarcade/internal/sim"
	"pocketarcade/internal/sound"
	"pocketarcade/internal/ui"
)

// sumsEntrance is what the screens that lead into Sums have in common.
type sumsEntrance struct {
	env    shell.Env
	dialog shell.Dialog
	opened ui.Time
}

func (e *sumsEntrance) Handle(event ui.Event) bool { return e.dialog.Handle(event) }

func (*sumsEntrance) Update(ui.Time) {}

// start begins a run. It asks first if that would discard an unfinished one.
func (e *sumsEntrance) start(launch shell.Launch) {
	play.StartOver(e.env, &e.dialog, func() { e.enter(play.New(e.env, launch)) })
}

func (e *sumsEntrance) resume() { e.enter(play.ResumeOrNew(e.env, shell.Launch{})) }

func (e *sumsEntrance) enter(screen *play.Screen, err error) {
	if err != nil {
		e.dialog.Tell(e.env.Now(), shell.CannotPlay.String(), msg.Sentence(err))
		return
	}
	e.env.Push(screen)
}

// chooser is the opening screen of Sums. The choices are kept with the profile.
type chooser struct {
	sumsEntrance
	// presenter says what has been chosen.
	presenter presenter
}

func openChooser(env shell.Env, _ shell.Launch) ui.Screen {
	k := &chooser{sumsEntrance: sumsEntrance{env: env, opened: env.Now()}}
	k.presenter.words = describeSums(env.Options())
	return k
}

func (k *chooser) value(key string) string { return k.env.Options().Get(key) }

func (k *chooser) hasTables() bool { return k.value(rules.OptionTables) != "" }

func (k *chooser) set(key, value string) {
	k.env.SetOptions(sim.Settings{{Key: key, Value: value}})
	k.presenter = presenter{mood: glad, words: describeSums(k.env.Options()), spokeAt: k.env.Now()}
}

// chooseRange leaves the times tables, and goes back to adding and subtracting if they were in use.
func (k *chooser) chooseRange(limit string) {
	if k.hasTables() {
		k.set(rules.OptionTables, "")
		k.set(rules.OptionOperations, rules.Add+","+rules.Subtract)
	}
	k.set(rules.OptionRange, limit)
}

// toggleTable makes the first table that is chosen a whole table of multiplications.
func (k *chooser) toggleTable(table string) {
	tables := toggled(sim.List(k.value(rules.OptionTables)), table)
	if tables == "" {
		k.chooseRange(k.value(rules.OptionRange))
		return
	}
	if !k.hasTables() {
		k.set(rules.OptionOperations, rules.Multiply)
		k.set(rules.OptionCount, strconv.Itoa(rules.FactsPerTable))
	}
	k.set(rules.OptionTables, tables)
}

func (k *chooser) toggleOperation(operation string) {
	operations := toggled(rules.OperationsAsked(k.env.Options()), operation)
	if operations == "" {
		words := msg.New("gameboi.sums.keep-one", "Keep at least one operation.")
		k.presenter = presenter{mood: sorry, words: words, spokeAt: k.env.Now()}
		k.env.Announce(words.String())
		k.env.Sound(sound.Refusal)
		return
	}
	k.set(rules.OptionOperations, operations)
}

// toggled adds a choice to some others or takes it away, and returns them as the value of an option.
func toggled(chosen []string, choice string) string {
	i := slices.Index(chosen, choice)
	if i < 0 {
		chosen = append(chosen, choice)
	} else {
		chosen = slices.Delete(chosen, i, i+1)
	}
	return strings.Join(chosen, ",")
}

// share hands on the choices with a seed, so that everybody who opens the link gets the same sums.
func (k *chooser) share() {
	current := k.env.Game.Rules.Current()
	course := run.Header{
		Game:       current.Game,
		Rules:      current.Version,
		Options:    k.env.Options(),
		Origin:     run.Chosen,
		ChosenSeed: k.env.Data.FreshHeader().Nonce,
	}
	name := k.env.Data.Profile().Name
	menus.Share(k.env, link.Challenge{Name: name, Score: link.NoScore, Run: run.Run{Header: course}})
}
