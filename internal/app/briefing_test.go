package app_test

import (
	"testing"

	"pocketarcade/internal/app/apptest"
	"pocketarcade/internal/games"
	"pocketarcade/internal/run"
	"pocketarcade/internal/server/servertest"
	"pocketarcade/internal/sim"
)

func openAtHalfSpeed(t *testing.T) *apptest.Arcade {
	a := apptest.Open(t, games.All...)
	a.Tap("Settings", "50%", "Back")
	return a
}

func TestAFriendsLevelSaysWhoseItIsAndGoesAtThePlayersSpeed(t *testing.T) {
	maker := apptest.OpenAnother(t, games.All...)
	maker.Tap("Snake", "Editor", "Share", "Copy link")

	a := openAtHalfSpeed(t)
	follow(a, maker.Clipboard)
	a.Expect("A level by " + maker.Data.Profile().Name)
	says(a, "50")
	a.Tap("Play")
	a.Step()
	speed := a.Saved().Run().Options.Get(sim.Speed.Key)
	if speed != "50" {
		t.Errorf("it is played at %s%%", speed)
	}
}

func TestAChallengeSaysThatItKeepsItsOwnSpeed(t *testing.T) {
	a := openAtHalfSpeed(t)
	follow(a, "#/"+challengeOf(servertest.Snake(t, run.Header{Nonce: 5}, 1)).Route())
	a.Expect("Played at 100% speed, not your 50%")
	a.Tap("Play")
	a.Step()
	speed := a.Saved().Run().Options.Get(sim.Speed.Key)
	if speed != "100" {
		t.Errorf("it is played at %s%%", speed)
	}
}
