//go:build linux

package released_test

import (
	"encoding/json"
	"slices"
	"strings"

	"pocketarcade/internal/app/apptest"
	"pocketarcade/internal/must"
	"pocketarcade/internal/server/servertest"
	"pocketarcade/internal/ui"
)

var (
	players = []string{"Anne", "Bob", "Zoë 李"}
	titles  = []string{"Snake", "Spider Smash", "Chase", "GameBoi", "Evil Hangman"}
)

// facts holds what the screens show, by name.
type facts map[string]any

// tour visits every screen that shows stored data, as each player.
func tour(a *apptest.Arcade) facts {
	goTo(a, "")
	seen := facts{"playing": a.Find("Players").Value}
	for _, player := range players {
		findPlayer(a, player)
		a.Tap(player)
		seen[player] = facts{
			"look":       chosenLook(a, player),
			"settings":   chosenSettings(a),
			"statistics": statistics(a),
			"level":      levelInEditor(a),
			"saves":      resumeSaves(a, player),
		}
	}
	return seen
}

// goTo follows what comes after "#/" in an address. The empty route is Home.
func goTo(a *apptest.Arcade, route string) {
	a.Step(ui.Event{Kind: ui.RouteRequested, Target: route})
	a.Wait(0.5)
}

// findPlayer opens the list of players, and scrolls to one of them.
func findPlayer(a *apptest.Arcade, player string) {
	goTo(a, "")
	a.Tap("Players")
	for _, scroll := range []string{"Earlier players", "Later players"} {
		if !a.Has(player) {
			a.Tap(scroll)
		}
	}
}

// await waits for a control whose name starts with one of the prefixes.
func await(a *apptest.Arcade, prefixes ...string) {
	a.T.Helper()
	servertest.Eventually(a.T, "the screen says "+strings.Join(prefixes, " or "), func() bool {
		a.Step()
		return len(namesStarting(a, prefixes...)) > 0
	})
}

func namesStarting(a *apptest.Arcade, prefixes ...string) []string {
	return slices.DeleteFunc(a.Names(), func(name string) bool {
		return !slices.ContainsFunc(prefixes, func(prefix string) bool { return strings.HasPrefix(name, prefix) })
	})
}

// switchedOn has the choices and switches of the screen that are on.
func switchedOn(a *apptest.Arcade) facts {
	on := facts{}
	for _, control := range a.Scene.Controls {
		if control.On {
			on[control.Name] = true
		}
	}
	return on
}

func chosenLook(a *apptest.Arcade, player string) facts {
	findPlayer(a, player)
	a.Tap("Edit " + player)
	return switchedOn(a)
}

func chosenSettings(a *apptest.Arcade) facts {
	goTo(a, "")
	a.Tap("Settings")
	chosen := switchedOn(a)
	chosen["Music"] = a.Find("Music").Value
	chosen["Vibration"] = a.Find("Vibration").On
	return chosen
}

// statistics also opens the replay of each run that is listed, which needs its file and any word list.
func statistics(a *apptest.Arcade) facts {
	goTo(a, "")
	a.Tap("Scores", "Statistics")
	games := facts{}
	for _, title := range titles {
		a.Tap(title)
		await(a, "Recent scores in "+title, "No runs of "+title)
		games[title] = namesStarting(a, "Runs ", "Time played ", "Recent scores in ")
		for _, name := range namesStarting(a, "Watch ") {
			if name != "Watch a run file" {
				a.Tap(name)
				await(a, "Position")
				a.Tap("Back")
			}
		}
	}
	return games
}

func levelInEditor(a *apptest.Arcade) string {
	goTo(a, "snake")
	a.Tap("Editor", "Save file")
	return string(a.Downloads[len(a.Downloads)-1].Data)
}

// resumeSaves returns the state in which each waiting run goes on.
func resumeSaves(a *apptest.Arcade, player string) facts {
	saves := facts{}
	for _, title := range titles {
		goTo(a, "")
		if !strings.HasPrefix(a.Find(title).Value, "Paused: ") {
			continue
		}
		a.Play = nil
		a.Tap(title)
		servertest.Eventually(a.T, title+" resumes", func() bool {
			for _, way := range []string{"Continue", player} {
				if a.Play == nil && a.Has(way) {
					a.Tap(way)
				}
			}
			a.Step()
			return a.Play != nil
		})
		state := must.Get(json.Marshal(a.Play.State().Visible()))(a.T)
		saves[title] = facts{"score": a.Status().Score, "ticks": a.Ticks(), "state": json.RawMessage(state)}
	}
	return saves
}

// playLink opens a link and starts its game. It returns who it is from, the score to beat, and how the game begins.
func playLink(a *apptest.Arcade, link string) facts {
	_, route, _ := strings.Cut(link, "#/")
	goTo(a, route)
	await(a, "Play")
	invitation := namesStarting(a, "From ", "Score to beat ")
	a.Tap("Play")
	a.Step()
	return facts{"invitation": invitation, "state": a.Play.State().Visible()}
}
