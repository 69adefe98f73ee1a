//go:build !js

package hangman_test

import (
	"image"
	"strings"
	"testing"

	"pocketarcade/internal/app/apptest"
	"pocketarcade/internal/app/shell"
	"pocketarcade/internal/game"
	"pocketarcade/internal/games/hangman"
	"pocketarcade/internal/games/hangman/packer"
	"pocketarcade/internal/games/hangman/rules/lexicon"
	"pocketarcade/internal/must"
	"pocketarcade/internal/ui"
	"pocketarcade/internal/ui/uitest"
)

// packed makes a list of entries that are written as "word=hint|word".
func packed(t *testing.T, text string) game.Content {
	var entries []lexicon.Entry
	for field := range strings.SplitSeq(text, "|") {
		word, hint, _ := strings.Cut(field, "=")
		entries = append(entries, lexicon.Entry{Word: word, Hint: hint})
	}
	list := must.Get(packer.Pack(entries, ""))(t)
	return game.Content{Data: list.Hash, Asset: list.Packed, Description: "Week 3 · 10 words"}
}

func openOn(t *testing.T, text string) *apptest.Arcade {
	a := apptest.Open(t, hangman.Game)
	a.App.For(must.Get(a.App.Games.Find("hangman"))(t)).Open(shell.Launch{Own: packed(t, text)})
	a.Until("Menu")
	return a
}

func typeGuesses(a *apptest.Arcade, letters string) {
	for _, letter := range letters {
		a.Step(ui.Event{Kind: ui.Typed, Text: string(letter)})
		a.Press("Enter")
		settle(a)
	}
}

// checkEverySize also checks that no letter key is under 32 pixels, even on a phone on its side.
func checkEverySize(a *apptest.Arcade) {
	a.T.Helper()
	phoneUnderItsBars := image.Pt(844, 335)
	for _, size := range append([]image.Point{phoneUnderItsBars, uitest.OldMonitor}, uitest.Sizes...) {
		a.Frame.Viewport = ui.Fit(float64(size.X), float64(size.Y))
		a.Wait(0.3)
		a.Inspect()
		for _, control := range a.Scene.Controls {
			pixels := min(control.Box.W, control.Box.H) * a.Frame.Viewport.Scale
			if control.Compact && pixels < 31.99 {
				a.T.Errorf("at %v, %q is %.1f pixels", size, control.Name, pixels)
			}
		}
	}
}

func TestTurkishHasItsWholeAlphabetAndTwoKindsOfI(t *testing.T) {
	a := openOn(t, "ışık izi=a trail of light")
	a.Expect("Week 3 · 10 words", "Hint: a trail of light", "---- ---", "Ç", "Ğ", "I", "İ", "Ö")
	a.ExpectNo("Q")
	typeGuesses(a, "iq")
	a.Expect("---- İ-İ", "'q' is not a letter of this list")
	a.Tap("I", "Guess")
	settle(a)
	a.Expect("I-I- İ-İ")
	a.Wait(1)
	checkEverySize(a)
	typeGuesses(a, "şKz")
	a.Until("IŞIK İZİ · 0 of 6 misses · evil")
}

func TestAHyphenIsNotSaidLikeAHiddenLetter(t *testing.T) {
	a := openOn(t, "x-ray 2")
	if got := a.Find("-\u2010--- 2").Value; got != "blank hyphen blank blank blank space 2" {
		t.Error(got)
	}
}

func TestLongPhrasesAndLargeAlphabetsFitEveryScreen(t *testing.T) {
	for _, text := range []string{
		"forget-me-not by the garden wall=" + strings.Repeat("a small blue flower, ", 9),
		"дом|жёлтый подъезд, а в нём эхо=где мы живём",
		"ещё раз, again and again|ґїєіў|абвгдежзиклмнопрстуфхцчшщ|bcfhjklmopqstuvwxyz",
	} {
		a := openOn(t, text)
		a.Tap("Menu")
		slide(a, "Word length", min(1, a.Find("Word length").LastStep))
		checkEverySize(a)
		a.Tap("Picture", "New game")
		typeGuesses(a, "ezяа")
		a.Wait(1.5)
		checkEverySize(a)
	}
}

func TestPictureSwapsTheGallowsAndIsKept(t *testing.T) {
	a := open(t)
	guess(a, "zqe")
	a.Wait(1.5)
	checkEverySize(a)
	gallows := len(a.Scene.Shapes)
	a.Tap("Menu", "Picture", "Back")
	if a.Wait(1); len(a.Scene.Shapes) == gallows || a.Scene.Moving {
		t.Error("the picture is the same, or does not rest")
	}
	a = a.Relaunch()
	a.Tap("Evil Hangman", "Menu")
	if got := a.Find("Picture").Value; got != "balloons" {
		t.Errorf("the picture is %q", got)
	}
	slide(a, "Misses", 25)
	a.Tap("Back")
	guess(a, "xjvwk")
	a.Wait(2)
	checkEverySize(a)
	a.Tap("How it cheated")
	a.Wait(2)
	checkEverySize(a)
	a.Tap("Back", "New game")
	checkEverySize(a)
}

func TestAListThatNoMissesCanBeatOffersAFairGame(t *testing.T) {
	a := openOn(t, strings.Join(strings.Split("абвгдеёжзийклмнопрстуфхцчшщъыьэюя", ""), "|"))
	a.Tap("Menu")
	a.Expect("No evil game can be won on these words at this length.")
	slide(a, "Misses", 25)
	a.Tap("New game")
	typeGuesses(a, "абвгдеёжзийклмнопрстуфхцчш")
	a.Wait(2)
	a.Tap("Give me a chance")
	if settings := state(a).Settings(); settings.Evil || settings.Misses != 26 {
		t.Errorf("the chance is %+v", settings)
	}
}

func TestAListGivenAtLaunchIsNamedByItsFile(t *testing.T) {
	file := ui.File{Name: "school/pets.txt", Data: []byte("cat\ndog\nrat")}
	a := apptest.Open(t, hangman.Game)
	a.App.For(hangman.Game).Open(shell.Launch{Own: must.Get(hangman.Game.Files.Read([]ui.File{file}))(t)})
	a.Until("pets.txt · 3 words")
}
