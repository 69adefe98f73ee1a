//go:build !js

package hangman_test

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"pocketarcade/internal/app/apptest"
	"pocketarcade/internal/app/shell"
	"pocketarcade/internal/games/hangman"
	"pocketarcade/internal/link"
	"pocketarcade/internal/must"
	"pocketarcade/internal/ui"
)

const fruit = "1. lemon - sour\n2. apple - red or green\n3. ice cream - cold\n4. a+b\n"

// await is Until for a screen that waits for work in the background.
func await(a *apptest.Arcade, name string) {
	a.T.Helper()
	for deadline := time.Now().Add(10 * time.Second); !a.Has(name) && time.Now().Before(deadline); a.Step() {
		time.Sleep(3 * time.Millisecond)
	}
	a.Expect(name)
}

// visit taps each control once it is there.
func visit(a *apptest.Arcade, names ...string) {
	a.T.Helper()
	for _, name := range names {
		await(a, name)
		a.Tap(name)
	}
}

func drop(a *apptest.Arcade, text string) {
	a.Step(ui.Event{Kind: ui.FilesChosen, Files: []ui.File{{Name: "mine.txt", Data: []byte(text)}}})
}

// inspect checks a screen at rest, upright and wide.
func inspect(a *apptest.Arcade) {
	a.T.Helper()
	a.Wait(0.3)
	for _, size := range []ui.Point{{X: 1366, Y: 768}, {X: 600, Y: 480}, {X: 390, Y: 844}, {X: 320, Y: 480}} {
		a.Frame.Viewport = ui.Fit(size.X, size.Y)
		a.Step()
		a.Inspect()
	}
}

func openLists(t *testing.T) *apptest.Arcade {
	a := apptest.Open(t, hangman.Game)
	a.Tap("Learn", "Own words")
	return a
}

// makeList goes from Own words to the screen of a new list.
func makeList(a *apptest.Arcade, name, text string) {
	a.T.Helper()
	a.Tap("New list")
	a.Edit("Name of the list", name)
	a.Edit("Words", text)
	visit(a, "Preview", "Save")
	await(a, "Practise")
}

func shelf(a *apptest.Arcade) string {
	var lists []string
	for _, list := range a.Data.Shelf("hangman") {
		lists = append(lists, fmt.Sprint(list.Name, ":", list.Size))
	}
	return strings.Join(lists, " ")
}

func expectShelf(a *apptest.Arcade, want string) {
	a.T.Helper()
	if shelf(a) != want {
		a.T.Errorf("the lists are %q, want %q", shelf(a), want)
	}
}

func randomWords(count, length int, first rune, letters int32) string {
	random := rand.New(rand.NewPCG(1, 2))
	var text strings.Builder
	for range count {
		for range length {
			text.WriteRune(first + random.Int32N(letters))
		}
		text.WriteString("\n")
	}
	return text.String()
}

func TestAPastedListIsPreviewedSettledAndShared(t *testing.T) {
	pseudo := apptest.UsePseudoLanguage(t)
	pseudo.Allow("Fruit", "lemon", "apple", "ice cream", "sour", "red or green", "cold", "a+b")
	a := openLists(t)
	inspect(a)
	a.Tap("New list")
	inspect(a)
	a.Clipboard = fruit
	a.Tap("Paste")
	await(a, "Start over")
	a.Edit("Name of the list", "Fruit")
	inspect(a)
	visit(a, "Preview", "lemon", "apple", "lemon")
	a.Expect("2 words")
	if a.Find("apple").On || a.Find("lemon").Value != "sour" {
		t.Errorf("the preview has %+v", a.Scene.Controls)
	}
	inspect(a)
	a.Tap("1 skipped")
	a.Expect("'+' is not a letter")
	inspect(a)
	a.Tap("Save")
	await(a, "lemon, ice cream")
	inspect(a)
	a.Tap("Share")
	a.Expect("QR code", "Fruit · 2 words")
	a.Tap("Copy link", "Back", "Back")
	a.ExpectNo("Unfinished list")
	inspect(a)

	child := apptest.OpenAnother(t, hangman.Game)
	child.App.Platform.Download = nil
	_, route, _ := strings.Cut(a.Clipboard, "#/")
	for range 2 {
		child.Step(ui.Event{Kind: ui.RouteRequested, Target: route})
		child.Expect("Fruit", "2 words")
		child.ExpectNo("lemon, ice cream")
	}
	inspect(child)
	child.Tap("Practise")
	child.Expect("Word 1 of 2", "Fruit · 2 words")
	expectShelf(child.Relaunch(), "Fruit:2")
}

func TestALinkWorksWithoutTheShippedList(t *testing.T) {
	asset := hangman.Game.Rules.Asset
	shipped := asset.Data
	asset.Data = func(string) string { return "" }
	defer func() { asset.Data = shipped }()
	a := apptest.Open(t, hangman.Game)
	a.App.Platform.Download = func(string) ([]byte, error) { return nil, errors.New("no connection") }
	a.App.Follow(link.List{Game: "hangman", Asset: readList(t, "apple")}.Route())
	a.Step()
	a.Tap("Practise")
	a.Expect("-----")
}

func readList(t testing.TB, text string) string {
	return must.Get(hangman.Game.Files.Read([]ui.File{{Data: []byte(text)}}))(t).Asset
}

func TestABadLinkIsExplainedAndKeepsNothing(t *testing.T) {
	a := apptest.Open(t, hangman.Game)
	for list, want := range map[link.List]string{
		{Game: "hangman", Asset: "apple"}:                                             "cut short or altered",
		{Game: "hangman", Asset: strings.Replace(readList(t, "apple"), "pp", "p", 1)}: "cut short or altered",
		{Game: "hangman", Asset: "hangman words 9\n"}:                                 "newer version",
		{Game: "crosswords"}:                                                          "newer version",
	} {
		a.App.Follow(list.Route())
		a.Step()
		if shown := fmt.Sprint(a.Names()); !strings.Contains(shown, want) {
			t.Errorf("%+v shows %s", list, shown)
		}
	}
	expectShelf(a, "")
}

func FuzzWhateverALinkHoldsIsRefusedOrCanBePractised(f *testing.F) {
	f.Add("Fruit", readList(f, fruit))
	f.Add("\u202e", readList(f, "crème\npêche"))
	f.Fuzz(func(t *testing.T, name, asset string) {
		a := apptest.Open(t, hangman.Game)
		a.App.Follow(link.List{Game: "hangman", Name: name, Asset: asset}.Route())
		a.Step()
		if !a.Has("OK") {
			a.Tap("Practise")
			a.Expect("Guess")
		}
	})
}

func TestALongListSaysWhatItIsTooLongFor(t *testing.T) {
	a := openLists(t)
	makeList(a, "Long", randomWords(500, 8, 'a', 26))
	a.Tap("Share")
	a.Expect("This link is too long for a QR code.", "Copy link")
	a.Tap("Back", "Back", "New list")
	a.Edit("Words", randomWords(9000, 8, 'a', 26)) // which is more than is typed into
	await(a, "Place in the list")
	inspect(a)
	a.Edit("Place in the list", fmt.Sprint(a.Find("Place in the list").LastStep))
	a.Expect("and 8,000 more")
	visit(a, "Save", "Share")
	a.Expect("This list makes a link longer than the limit of 8 KB. Split it into shorter lists, or send its file.")
}

func TestWhatIsTypedSurvivesBackAndAKill(t *testing.T) {
	a := openLists(t)
	a.Tap("New list")
	a.Type("was")
	a.Press("Enter")
	a.Clipboard = "pear\tgreen"
	a.Step(ui.Event{Kind: ui.PasteRequested})
	await(a, "Start over")
	for a.Find("Words").Value == "was\n" {
		a.Step()
	}
	a.Tap("Back")
	a = a.Relaunch()
	a.Tap("Learn", "Own words", "Unfinished list")
	if got := a.Find("Words").Value; got != "was\npear\tgreen" {
		t.Errorf("the text is %q", got)
	}
	a.Tap("Start over", "Start over", "Preview")
	a.Expect("Type or paste some words first.")
}

func TestAnotherColumnCanBePicked(t *testing.T) {
	a := openLists(t)
	drop(a, "word,meaning\ndog,perro\ncat,gato\n")
	await(a, "dog")
	inspect(a)
	a.Tap("Column")
	await(a, "perro")
	for _, heading := range []string{"Every word", "word", "meaning"} {
		await(a, "Save")
		a.Tap("Column")
		if got := a.Find("Column").Value; got != heading {
			t.Errorf("the column is %q, not %q", got, heading)
		}
	}
	visit(a, "Save")
	await(a, "gato, perro")
	expectShelf(a, "mine:2")
}

func TestEditingOrDeletingAListBreaksNoRun(t *testing.T) {
	a := openLists(t)
	makeList(a, "Fruit", "apple")
	a.Tap("Play evil")
	await(a, "Fruit · 1 word")
	guess(a, "p")
	visit(a, "Menu", "Own words", "Fruit", "Edit")
	await(a, "Words")
	a.Edit("Words", a.Find("Words").Value+"\npear")
	visit(a, "Preview", "Save", "Rename")
	a.Edit("Name of the list", "Week 2")
	inspect(a)
	a.Tap("Save")
	expectShelf(a, "Week 2:2")
	a.Tap("Back")
	if got := a.Find("Week 2").Value; got != "2 words · in use" {
		t.Errorf("the edited list is %q", got)
	}
	visit(a, "Week 2", "Delete", "Keep it", "Delete")
	inspect(a)
	a.Tap("Delete for good")

	a = a.Relaunch()
	expectShelf(a, "")
	visit(a, "Evil Hangman")
	await(a, "-PP--")
	a.Tap("New game", "Start over")
	a.Expect("-------")
}

func TestEveryProfileHasTheListsAndOneChosenEarlierIsAmongThem(t *testing.T) {
	a := apptest.Open(t, hangman.Game)
	own := must.Get(hangman.Game.Files.Read([]ui.File{{Data: []byte("apple\npear")}}))(t)
	a.App.For(hangman.Game).ChooseContent(own)
	maker := a.Data.Profile().ID
	a.Data.Use(a.Data.AddProfile())
	a.Step()
	a = a.Relaunch()
	a.Data.Delete(maker)
	a.Step()
	a = a.Relaunch()
	visit(a, "Learn", "Own words", "My words", "Practise")
	await(a, "My words · 2 words")
}

func TestAListOfManyLettersIsOnlyPractised(t *testing.T) {
	a := apptest.Open(t, hangman.Game)
	own := must.Get(hangman.Game.Files.Read([]ui.File{{Data: []byte(randomWords(60, 2, '一', 5000))}}))(t)
	a.App.For(hangman.Game).Open(shell.Launch{Own: own})
	a.Step()
	a.Expect("This list has more than 64 different letters. That is too many for evil play, but you can practise it.")
	a.ExpectNo("Play evil")
	inspect(a)
	a.Tap("Practise")
	a.Expect("--")
	inspect(a)
}

func TestAListCanBeMadeByKeyboardOrByGamepadAlone(t *testing.T) {
	a := apptest.Open(t, hangman.Game)
	for _, name := range []string{"Learn", "Own words", "New list", "Words", "h", "i", "New line", "g", "o", "Done", "Preview"} {
		a.Steer(name)
	}
	await(a, "Save")
	a.Steer("go")
	a.Steer("Save")
	await(a, "Practise")
	a.Press("Escape")
	a.Choose("New list")
	a.Type("owl")
	a.Choose("Preview")
	await(a, "Save")
	a.Press("Enter")
	expectShelf(a, "Tue 1 Jan 2030:1 Tue 1 Jan 2030:1")
}

func TestThePreviewSaysWhatWasGuessedAndLetsThePlayerChangeIt(t *testing.T) {
	a := openLists(t)
	drop(a, "Creatures\ncat-gato\ndog-perro\nfox-zorro")
	await(a, "“Creatures” is read as the title")
	a.Expect("“cat-gato” is read as a word and its hint", "cat")
	inspect(a)
	a.Tap("Change")
	await(a, "“Creatures” is read as one entry to guess")
	visit(a, "Save")
	await(a, "Practise")
	expectShelf(a, "mine:4")

	file := ui.File{Name: "mine.txt", Data: []byte("cat-gato\ndog-perro")}
	note := must.Get(hangman.Game.Files.Read([]ui.File{file}))(t).Note
	if !strings.HasPrefix(note, "mine.txt: “cat-gato” is read as a word and its hint. To change that") {
		t.Errorf("a file that has no preview gets the note %q", note)
	}
}
