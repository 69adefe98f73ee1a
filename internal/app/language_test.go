package app_test

import (
	"errors"
	"testing"

	"pocketarcade/internal/app/apptest"
	"pocketarcade/internal/app/shell"
	"pocketarcade/internal/games"
	"pocketarcade/internal/msg"
	"pocketarcade/internal/server/servertest"
)

// twoWords stands in for the catalogues, so that these tests do not depend on their wording.
func twoWords(code string) (*msg.Language, error) {
	if code == "tr" {
		return nil, errors.New("no network")
	}
	texts := map[string]string{"language.title": "Language " + code, "standing.saved": "Saved " + code + " {caption}"}
	return &msg.Language{Tag: code, Texts: texts}, nil
}

func speaking(t *testing.T, a *apptest.Arcade, system, forced string) *apptest.Arcade {
	t.Cleanup(func() { msg.Use(nil) })
	a.App.UseLanguages(shell.Languages{System: system, Forced: forced, Load: twoWords})
	a.Step()
	return a
}

func TestTheLanguageFollowsTheSystemUntilAProfileChoosesItsOwn(t *testing.T) {
	a := speaking(t, apptest.Open(t, games.All...), "de", "")
	a.Tap("Settings", "Language de", "Polski")
	a.Expect("Language pl")
	a.Wait(1)
	a.Inspect()

	a = speaking(t, a.Relaunch(), "de", "")
	first := a.Data.Profile().Name
	a.Tap("Settings", "Language pl", "Back", "Back", "Players", "New player", "Pick a name for me", "Done")
	if msg.Code() != "de" {
		t.Errorf("a new profile is in %s", msg.Code())
	}
	a.Tap("Players", first, "Settings", "Language pl", "Same as this device")
	a.Expect("Language de")
}

func TestAForcedLanguageHoldsUntilAPlayerChoosesAndIsNotStored(t *testing.T) {
	a := speaking(t, apptest.Open(t, games.All...), "de", "fr")
	a.Tap("Settings", "Language fr")
	if a.Data.Pref(shell.LanguageKey) != "" {
		t.Error("it was stored")
	}
	a.Tap("Español")
	a.Expect("Language es")
}

func TestABrowserFetchesALanguageInTheBackgroundAndSaysIfItCannot(t *testing.T) {
	a := speaking(t, apptest.Open(t, games.All...), "", "")
	a.App.Platform.FramesMustNotBlock = true
	shows := func(name string) func() bool {
		return func() bool {
			a.Step()
			return a.Has(name)
		}
	}
	a.Tap("Settings", "Language en", "Italiano")
	servertest.Eventually(t, "it is in Italian", shows("Language it"))
	a.Tap("Türkçe")
	servertest.Eventually(t, "it says why not", shows("That language could not be downloaded. Check the connection."))
	a.Expect("Language it")
}
