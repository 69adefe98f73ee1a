// Package gameboi is the look and the controls of GameBoi.
package gameboi

import (
	"fmt"

	"pocketarcade/internal/app/menus"
	"pocketarcade/internal/app/play"
	"pocketarcade/internal/app/shell"
	"pocketarcade/internal/game"
	"pocketarcade/internal/games/gameboi/rules"
	"pocketarcade/internal/msg"
	"pocketarcade/internal/sim"
	"pocketarcade/internal/ui"
)

// Game is GameBoi's entry in the registry.
var Game = &shell.Game{
	Rules: game.Rules{Versions: rules.Versions, Summary: summary, Par: par, Room: inRoom},
	Info: game.Info{
		Title:   msg.New("gameboi.title", "GameBoi"),
		Tagline: msg.New("gameboi.tagline", "Three games, one wheel"),
		Accent:  ui.Yellow,
		Icon:    icon,
		Poster:  drawPoster,
		Tips:    tips,
		Hearts:  true,
	},
	Text:    game.Text{Caption: caption, ScoreLine: scoreLine},
	Options: game.Options{livesOption, difficultyOption},
	Flow:    shell.Flow{Open: openSignIn, Finish: finish, Backdrop: shell.DrawMyBackdrop},
	NewView: newView,
	Medals:  medals,
	Modes:   []*shell.Game{Sums, Little},
	Lessons: []shell.Lesson{sumsLesson},
	Match:   together,
}

var livesOption = game.Option{
	Key:    "lives",
	Label:  msg.New("gameboi.option.lives", "Lives"),
	Place:  game.InProfile,
	Values: game.Numbers(1, 2, 3, 4, 5),
}

var difficultyOption = game.Option{
	Key:    "difficulty",
	Label:  msg.New("gameboi.option.difficulty", "Difficulty"),
	Place:  game.InProfile,
	Values: []string{"normal", "hard"},
	Name:   difficultyName,
	Note:   msg.New("gameboi.option.note", "Lives and difficulty are for the next run of GameBoi"),
}

// par asks for 7, 11 and 14 points, whatever the day's wheel makes of them. Maths and Colours have 14
// between them, so gold takes no luck.
func par(seed uint64, _ sim.Settings) game.Par {
	luck := rules.WheelLuck(seed)
	return game.Par{7 * luck, 11 * luck, 14 * luck}
}

func difficultyName(value string) msg.Message {
	if value == "hard" {
		return msg.New("gameboi.option.hard", "hard")
	}
	return msg.New("gameboi.option.normal", "normal")
}

func openSignIn(env shell.Env, launch shell.Launch) ui.Screen {
	openBoard := func() { env.Push(newLeaderboard(env, nil)) }
	openSums := func() { env.Push(sumsLesson.Open(env)) }
	return menus.NewSignIn(env, launch,
		ui.Button{Name: leaderboardTitle, Size: 16, Do: openBoard},
		ui.Button{Name: sumsTitle, Color: ui.Yellow, Size: 16, Do: openSums},
	)
}

// finish goes straight to the leaderboard. A challenge has no place on that, and ends on the stock results.
func finish(ending shell.Ending) {
	if ending.Launch.Course != nil {
		finishChallenge(ending)
		return
	}
	ending.Env.Celebrate(ending.Outcome)
	ending.Env.Stage.Replace(newLeaderboard(ending.Env, &ending))
}

func finishChallenge(ending shell.Ending) {
	var buttons []ui.Button
	missed := mistakesOf(ending)
	if len(missed) > 0 {
		buttons = append(buttons, missedSumsButton(ending.Env, missed))
	}
	play.ShowVerdict(ending, play.BriefVerdict, func() { menus.ShowResults(ending, buttons...) })
}

// level is how one level of the rules is shown.
type level struct {
	title msg.Message
	// caption is short enough for the top bar.
	caption msg.Message
	open    func(*show) screen
}

var (
	mathsName     = msg.Storable(msg.New("gameboi.caption.maths", "Maths"))
	coloursName   = msg.Storable(msg.New("gameboi.caption.colours", "Colours"))
	duelCaption   = msg.Storable(msg.New("gameboi.caption.duel", "Duel"))
	bonusCaption  = msg.Storable(msg.New("gameboi.caption.bonus", "Bonus"))
	pointsSummary = msg.Storable(msg.New("gameboi.summary", "{points} × {multiplier}"))
)

// levels is keyed by [rules.Level.Stage].
var levels = map[string]level{
	rules.StageMaths:   {mathsName, mathsName, openMaths},
	rules.StageColours: {coloursName, coloursName, openColours},
	rules.StageDuel:    {msg.New("gameboi.level.duel", "Rock Paper Scissors"), duelCaption, openDuel},
}

func caption(state sim.State) msg.Message {
	if level, isPlaying := levels[state.(*rules.State).Stage()]; isPlaying {
		return level.caption
	}
	return bonusCaption
}

func summary(state sim.State) msg.Message {
	s := state.(*rules.State)
	return pointsSummary.With(msg.Points(s.Points), s.Multiplier)
}

func scoreLine(state sim.State) msg.Message {
	s := state.(*rules.State)
	return msg.Verbatim(fmt.Sprintf("%d ×%d", s.Points, s.Multiplier))
}
