package hosting

import (
	"cmp"
	"slices"

	"pocketarcade/internal/app/shell"
	"pocketarcade/internal/game"
	"pocketarcade/internal/msg"
	"pocketarcade/internal/room"
	"pocketarcade/internal/sim"
)

const usualRounds = 3

var (
	roundCounts = []int{1, 2, 3, 4, 5, 6, 8, 10}
	teamCounts  = []int{0, 2, 3, room.MaxTeams}
	timeLimits  = []int{30, 60, 90, 120, 180, 240, 300, 420, 600, 900}
)

// offered returns what a host can choose. The modes for practice come first, because lessons are made of them.
// It leaves out a Little profile's modes, and those whose stages are chosen on a map.
func offered(arcade *shell.Arcade) shell.Registry {
	var practice, games shell.Registry
	for _, g := range arcade.Playable {
		switch {
		case g.Rules.Current().Seated, g.Stages != nil, g.IsLittleMode():
		case isMode(g) && !g.Rules.HasBoards():
			practice = append(practice, g)
		default:
			games = append(games, g)
		}
	}
	return append(practice, games...)
}

func isMode(g *shell.Game) bool { return g.Rules.Mode() != "" }

// gameOf returns the game of a plan. A newer server may name one that this arcade lacks, which gets a plain look.
func gameOf(arcade *shell.Arcade, plan room.Plan) (g *shell.Game, isKnown bool) {
	g, err := arcade.Playable.Find(plan.Game)
	if err != nil {
		return &shell.Game{Info: game.Info{Title: msg.Verbatim(plan.Game), Accent: accent, Icon: roomIcon}}, false
	}
	return g, true
}

// usualPlan has the profile's own options, at full speed. A mode, which is for practising, has the latest
// list on the shelf.
func usualPlan(env shell.Env) room.Plan {
	plan := room.Plan{Game: env.Game.ID()}
	for _, option := range optionsOf(env.Game) {
		value := env.Options().Get(option.Key)
		isImplied := value == "" && ruleOf(env.Game, option.Key).Implied
		if option.Key != game.Speed.Key && !isImplied {
			plan.Options = append(plan.Options, sim.Setting{Key: option.Key, Value: value})
		}
	}
	lists := env.Shelf()
	if isMode(env.Game) && len(lists) > 0 {
		plan.Content = lists[0].Asset
		plan.ListName = lists[0].Name
	}
	plan.Seconds = usualSeconds(env, plan.Content)
	return plan
}

// usualSeconds keeps a game of reflexes short, and gives a slow child the time to get through a list.
func usualSeconds(env shell.Env, content string) int {
	const withoutAnswers, withAnswers, forEachItem = 90, 180, 25
	if !env.Game.Rules.Room.HasAnswers {
		return withoutAnswers
	}
	needed := withAnswers
	list, isShelved := env.Shelved(content)
	if isShelved && isMode(env.Game) {
		needed = max(needed, forEachItem*list.Size)
	}
	i, _ := slices.BinarySearch(timeLimits, needed)
	return timeLimits[min(i, len(timeLimits)-1)]
}

// optionsOf returns those of a game's options that have values to offer.
func optionsOf(g *shell.Game) game.Options {
	options := slices.DeleteFunc(slices.Clone(g.Options), func(o game.Option) bool { return len(o.Values) == 0 })
	if ruleOf(g, game.Speed.Key).Key != "" {
		options = append(options, game.Speed)
	}
	return options
}

func ruleOf(g *shell.Game, key string) sim.Option {
	for _, option := range g.Rules.Current().Options {
		if option.Key == key {
			return option
		}
	}
	return sim.Option{}
}

// withOption returns a copy of some options in which one has another value.
func withOption(options sim.Settings, key, value string) sim.Settings {
	others := slices.DeleteFunc(slices.Clone(options), func(s sim.Setting) bool { return s.Key == key })
	return append(others, sim.Setting{Key: key, Value: value})
}

// topicOf says what a plan is about: its list, or its sums. It is zero for a plain game.
func topicOf(g *shell.Game, plan room.Plan) msg.Message {
	if plan.Content != "" {
		return msg.Verbatim(cmp.Or(plan.ListName, msg.Text("hosting.own-list", "Own list")))
	}
	if g.Text.Describe == nil {
		return msg.Message{}
	}
	options, err := g.Rules.Current().Resolve(plan.Options)
	if err != nil {
		return msg.Message{}
	}
	return g.Text.Describe(options)
}

// titleOf names a plan's game and its topic, and says if it is just for fun.
func titleOf(arcade *shell.Arcade, plan room.Plan) msg.Message {
	g, _ := gameOf(arcade, plan)
	title := msg.Join(g.Info.Title, topicOf(g, plan))
	if plan.ForFun {
		return msg.Join(title, forFunName)
	}
	return title
}

func roundsName(count int) msg.Message {
	return msg.Plural("hosting.round-count", "{count} round", "{count} rounds", count)
}

func teamsName(count int) msg.Message {
	if count == 0 {
		return msg.New("hosting.no-teams", "No teams")
	}
	return msg.Plural("hosting.team-count", "{count} team", "{count} teams", count)
}

func limitName(seconds int) msg.Message {
	if seconds%60 != 0 {
		return msg.Plural("hosting.seconds", "{count} second", "{count} seconds", seconds)
	}
	return msg.Plural("hosting.minutes", "{count} minute", "{count} minutes", seconds/60)
}

func playersName(count int) msg.Message {
	return msg.Plural("hosting.player-count", "{count} player", "{count} players", count)
}
