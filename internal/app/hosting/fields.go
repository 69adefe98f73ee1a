package hosting

import (
	"cmp"
	"slices"
	"strings"

	"pocketarcade/internal/app/shell"
	"pocketarcade/internal/game"
	"pocketarcade/internal/msg"
	"pocketarcade/internal/sim"
	"pocketarcade/internal/store"
	"pocketarcade/internal/ui"
)

var gameName = msg.New("hosting.game", "Game")

// field is one thing that the planner sets. It is a button that shows its value.
type field struct {
	label, value msg.Message
	open         func()
}

func (f field) draw(c *ui.Canvas, box ui.Rect) {
	value := f.value.String()
	c.Button(box, ui.Button{Name: f.label, Value: value, Do: f.open, Face: func(face ui.Rect) {
		face = ui.Around(face.Center(), face.W-2*ui.Gap, min(face.H-4, 46))
		c.Text(f.label.String(), face.CutTop(face.H*0.42), ui.Style{Size: 13, Color: ui.Quiet})
		c.Text(ui.Shorten(value, 11, face.W), face, ui.Style{Size: 19, Color: ui.Light})
	}})
}

func (p *planner) fields() []field {
	var fields []field
	if p.session != nil {
		fields = append(fields, field{gameName, p.env.Game.Info.Title, p.askForGame})
	}
	if p.env.ShelfOwner().Game.Shelf != nil {
		fields = append(fields, p.listField())
	}
	for _, option := range optionsOf(p.env.Game) {
		fields = append(fields, p.optionField(option))
	}
	limit := msg.New("hosting.time-limit", "Time limit")
	fields = append(fields, p.numberField(limit, &p.settings.Next.Seconds, timeLimits, limitName))
	if p.hasPlayed() {
		return append(fields, p.pointsField())
	}
	return append(fields,
		p.numberField(msg.New("hosting.rounds", "Rounds"), &p.settings.Rounds, roundCounts, roundsName),
		p.numberField(msg.New("hosting.teams", "Teams"), &p.settings.Teams, teamCounts, teamsName),
	)
}

func (p *planner) newChooser(title msg.Message) *chooser {
	return &chooser{env: p.env.For(nil), title: title}
}

// single returns a choice that closes its chooser.
func (p *planner) single(name msg.Message, isOn bool, set func()) choice {
	return choice{name: name, isOn: func() bool { return isOn }, choose: func() {
		set()
		p.env.Stage.PopTo(p)
	}}
}

func (p *planner) askForGame() {
	p.env.Push(&picker{
		env:   p.env.For(nil),
		title: gameName,
		games: offered(p.env.Arcade),
		pick: func(g *shell.Game) {
			p.setGame(g)
			p.env.Stage.PopTo(p)
		},
	})
}

func (p *planner) numberField(label msg.Message, number *int, values []int, name func(int) msg.Message) field {
	return field{label, name(*number), func() {
		k := p.newChooser(label)
		for _, value := range values {
			k.choices = append(k.choices, p.single(name(value), value == *number, func() { *number = value }))
		}
		p.env.Push(k)
	}}
}

func (p *planner) pointsField() field {
	plan := &p.settings.Next
	value := msg.New("hosting.counts", "Add to the totals")
	if plan.ForFun {
		value = forFunName
	}
	return field{msg.New("hosting.points", "Points"), value, func() { plan.ForFun = !plan.ForFun }}
}

func (p *planner) valueOf(option game.Option) string {
	return cmp.Or(p.settings.Next.Options.Get(option.Key), ruleOf(p.env.Game, option.Key).Default)
}

func (p *planner) optionField(option game.Option) field {
	plan := &p.settings.Next
	return field{option.Label, option.NameOf(p.valueOf(option)).Capital(), func() {
		k := p.newChooser(option.Label)
		takesSeveral := ruleOf(p.env.Game, option.Key).Several
		if takesSeveral {
			k.button = ui.Button{Name: doneName, Color: ui.Light, Do: p.env.Back}
		}
		for _, value := range option.Values {
			set := func() { plan.Options = withOption(plan.Options, option.Key, value) }
			choice := p.single(option.NameOf(value).Capital(), value == p.valueOf(option), set)
			if takesSeveral {
				choice.isOn = func() bool { return slices.Contains(sim.List(p.valueOf(option)), value) }
				choice.choose = func() { p.toggle(option, value) }
			}
			k.choices = append(k.choices, choice)
		}
		p.env.Push(k)
	}}
}

// toggle adds a value to an option that takes several, or takes it away.
func (p *planner) toggle(option game.Option, value string) {
	chosen := sim.List(p.valueOf(option))
	i := slices.Index(chosen, value)
	if i < 0 {
		chosen = append(chosen, value)
	} else {
		chosen = slices.Delete(chosen, i, i+1)
	}
	parsed, err := ruleOf(p.env.Game, option.Key).Parse(strings.Join(chosen, ","))
	if err != nil {
		p.env.Notify(msg.Text("hosting.keep-one", "Keep at least one."))
		return
	}
	p.settings.Next.Options = withOption(p.settings.Next.Options, option.Key, parsed)
}

func (p *planner) listField() field {
	noun := p.env.Game.Files.Noun
	usual := msg.New("files.usual", "Usual {things}", noun)
	value := usual
	if p.settings.Next.Content != "" {
		value = topicOf(p.env.Game, p.settings.Next)
	}
	return field{noun.Capital(), value, func() { p.askForList(noun.Capital(), usual) }}
}

func (p *planner) askForList(title, usual msg.Message) {
	owner := p.env.ShelfOwner()
	shelf := owner.Game.Shelf
	content := p.settings.Next.Content
	k := p.newChooser(title)
	k.isLong = true
	for _, list := range p.env.Shelf() {
		k.choices = append(k.choices, p.single(shelf.Describe(list), list.Asset == content, func() { p.setList(list) }))
	}
	k.choices = append(k.choices, p.single(usual, content == "", func() { p.setList(store.Shelved{}) }))
	made := func(list store.Shelved) {
		p.setList(list)
		p.env.Stage.PopTo(p)
	}
	k.button = ui.Button{
		Name:  msg.New("hosting.new-list", "New list"),
		Icon:  ui.PlusIcon,
		Color: p.env.Game.Info.Accent,
		Do:    func() { p.env.Push(shelf.Add(owner, made)) },
	}
	p.env.Push(k)
}

// setList leaves alone a time limit that the host has chosen.
func (p *planner) setList(list store.Shelved) {
	plan := &p.settings.Next
	if plan.Seconds == usualSeconds(p.env, plan.Content) {
		plan.Seconds = usualSeconds(p.env, list.Asset)
	}
	plan.Content = list.Asset
	plan.ListName = list.Name
}
