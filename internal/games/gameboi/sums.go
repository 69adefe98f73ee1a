package gameboi

import (
	"strconv"
	"strings"

	"pocketarcade/internal/app/shell"
	"pocketarcade/internal/game"
	"pocketarcade/internal/games/gameboi/rules"
	"pocketarcade/internal/msg"
	"pocketarcade/internal/sim"
	"pocketarcade/internal/ui"
)

// Sums is the mode that has Maths alone, for practice.
var Sums = &shell.Game{
	Rules: game.Rules{
		Versions: rules.SumsVersions,
		Summary:  summariseSums,
		Room:     sumsInRoom,
		Ranks:    game.NeverRanks,
	},
	Info: game.Info{
		Title:   sumsTitle,
		Tagline: msg.New("gameboi.sums.tagline", "Arithmetic and times tables"),
		Accent:  ui.Yellow,
		Icon:    sumsIcon,
		Poster:  drawSumsPoster,
		Tips:    sumsTips,
	},
	Text:    game.Text{Caption: sumsCaption, Describe: describeSums},
	Options: game.Options{rangeOption, tablesOption, operationsOption, countOption},
	Flow: shell.Flow{
		Open:     openChooser,
		Invite:   openInvitation,
		Finish:   finishSums,
		Backdrop: shell.DrawMyBackdrop,
	},
	NewView: newSumsView,
}

var (
	sumsTitle   = msg.New("gameboi.sums.title", "Sums")
	sumsLeft    = msg.Storable(msg.Plural("gameboi.sums.left", "{count} sum to go", "{count} sums to go"))
	sumsSummary = msg.Storable(msg.New("gameboi.sums.summary", "{right} of {total} right first time"))
)

var sumsLesson = shell.Lesson{
	Name: sumsTitle,
	Line: Sums.Info.Tagline,
	Icon: sumsIcon,
	Open: func(env shell.Env) ui.Screen { return openChooser(env.For(Sums), shell.Launch{}) },
}

var rangeOption = game.Option{
	Key:    rules.OptionRange,
	Label:  msg.New("gameboi.sums.option.range", "Numbers"),
	Values: rules.Ranges,
	Name:   rangeName,
}

var tablesOption = game.Option{
	Key:    rules.OptionTables,
	Label:  msg.New("gameboi.sums.option.tables", "Times tables"),
	Values: rules.Tables,
	Name:   tablesName,
}

var operationsOption = game.Option{
	Key:    rules.OptionOperations,
	Label:  msg.New("gameboi.sums.option.operations", "Operations"),
	Values: rules.Operations,
	Name:   operationsName,
}

var countOption = game.Option{
	Key:    rules.OptionCount,
	Label:  msg.New("gameboi.sums.option.count", "How many"),
	Values: game.Numbers(5, 10, rules.FactsPerTable, 20, 2*rules.FactsPerTable, 50),
	Name:   countName,
}

func rangeName(value string) msg.Message {
	return msg.New("gameboi.sums.range", "up to {limit}", value)
}

func tablesName(value string) msg.Message {
	tables := sim.List(value)
	const mostListed = 6
	switch {
	case len(tables) == 0:
		return msg.New("gameboi.sums.tables.none", "none")
	case len(tables) == 1:
		return msg.New("gameboi.sums.tables.single", "{table} times table", value)
	case len(tables) <= mostListed:
		return msg.New("gameboi.sums.tables.several", "{tables} times tables", strings.Join(tables, ", "))
	default:
		return msg.Plural("gameboi.sums.tables.many", "a mix of {count} table", "a mix of {count} tables", len(tables))
	}
}

// operationsName names one operation or a usual pair in words, and any other mix by its signs.
func operationsName(value string) msg.Message {
	switch value {
	case rules.Add:
		return msg.New("gameboi.sums.add", "add")
	case rules.Subtract:
		return msg.New("gameboi.sums.subtract", "subtract")
	case rules.Multiply:
		return msg.New("gameboi.sums.multiply", "multiply")
	case rules.Divide:
		return msg.New("gameboi.sums.divide", "divide")
	case rules.Add + "," + rules.Subtract:
		return msg.New("gameboi.sums.add-subtract", "add and subtract")
	case rules.Multiply + "," + rules.Divide:
		return msg.New("gameboi.sums.multiply-divide", "multiply and divide")
	default:
		return msg.Verbatim(operationSigns.Replace(value))
	}
}

var operationSigns = strings.NewReplacer(
	rules.Add, "+", rules.Subtract, "−", rules.Multiply, "×", rules.Divide, "÷", ",", " ",
)

func countName(value string) msg.Message {
	count, _ := strconv.Atoi(value) // The rules have checked it.
	return msg.Plural("gameboi.sums.count", "{count} sum", "{count} sums", count)
}

// describeSums says what some settings ask for, as in "7 times table · 12 sums".
func describeSums(options sim.Settings) msg.Message {
	return msg.Join(topicOf(options), countName(options.Get(rules.OptionCount)))
}

// topicOf is describeSums without the count.
func topicOf(options sim.Settings) msg.Message {
	asked := strings.Join(rules.OperationsAsked(options), ",")
	tables := options.Get(rules.OptionTables)
	switch {
	case tables == "":
		limit := options.Get(rules.OptionRange)
		return msg.New("gameboi.sums.within", "{operations} up to {limit}", operationsName(asked).Capital(), limit)
	case asked == rules.Multiply:
		return tablesName(tables).Capital()
	default:
		return msg.Join(tablesName(tables).Capital(), operationsName(asked))
	}
}

func sumsCaption(state sim.State) msg.Message { return sumsLeft.With(state.(*rules.Sums).Left()) }

func summariseSums(state sim.State) msg.Message {
	return sumsSummary.With(state.Status().Score, len(state.(*rules.Sums).Set))
}

var sumsTips = []game.Tip{
	{
		Text: msg.New("gameboi.sums.tip.1", "Choose how large the numbers are, or pick times tables."),
		Picture: func(c *ui.Canvas, box ui.Rect) {
			c.Sprite(sumsIcon, ui.Pose{At: box.Center(), Scale: box.H / 56})
		},
	},
	{
		Text: msg.New("gameboi.sums.tip.2", "There is no clock, and you cannot lose. A missed sum comes back."),
		Picture: func(c *ui.Canvas, box ui.Rect) {
			c.Text("7 × 8 = 56", box.CutTop(box.H*0.55), ui.Style{Size: 20, Color: ui.Light})
			drawMark(c, box.At(0.25, 0.5), 11, false)
			c.Sprite(ui.NextIcon, ui.Pose{At: box.Center(), Tint: ui.Quiet})
			drawMark(c, box.At(0.75, 0.5), 11, true)
		},
	},
	{
		Text: msg.New("gameboi.sums.tip.3", "Share shows a code. Whoever scans it gets the same sums."),
		Picture: func(c *ui.Canvas, box ui.Rect) {
			c.Sprite(ui.ShareIcon, ui.Pose{At: box.Center(), Scale: box.H / 32, Tint: ui.Yellow})
		},
	},
}
