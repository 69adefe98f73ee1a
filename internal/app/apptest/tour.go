package apptest

import (
	"hash/fnv"
	"maps"
	"slices"
	"strings"
	"sync"
	"testing"
	"unicode"

	"pocketarcade/internal/msg"
	"pocketarcade/internal/msg/catalogue"
	"pocketarcade/internal/ui"
	"pocketarcade/internal/ui/uitest"
)

// tour tries each screen that a test shows on the smallest stage in every language. It draws the screen again, which
// costs far less than playing the test again. The test fails if a translation fits worse than the English.
var tour = languageTour{
	heard:    map[string]msg.Message{},
	visited:  map[uint64]bool{},
	reported: map[string]bool{},
	pictured: map[string]bool{},
}

type languageTour struct {
	// trying is held while the program is in a language that is only being tried.
	trying sync.Mutex

	hearing sync.Mutex
	// heard holds the message that each text came from, so that text which a screen has kept can be translated too.
	heard map[string]msg.Message

	// visited holds the screens' fingerprints. reported holds faults, and pictured the keys that are in a screenshot.
	visited            map[uint64]bool
	reported, pictured map[string]bool
}

var translations = sync.OnceValues(catalogue.Translations)

// joinTour reports whether a test's screens can be tried in other languages.
func joinTour(t testing.TB) bool {
	_, err := translations()
	if err != nil {
		t.Fatal(err)
	}
	_, isTest := t.(*testing.T)
	if !isTest || !runsAlone(t) {
		return false
	}
	if pseudo == nil && msg.Code() == msg.EnglishCode {
		msg.Use(&msg.Language{Observe: tour.hear})
	}
	return true
}

// runsAlone reports whether a test may change the whole program's language. Package testing tells that only by
// refusing, with a panic, to change the environment of a parallel test.
func runsAlone(t testing.TB) (alone bool) {
	defer func() { alone = recover() == nil }()
	t.Setenv("ARCADE_TEST_RUNS_ALONE", "1")
	return true
}

func (l *languageTour) hear(m msg.Message, text string) {
	l.hearing.Lock()
	defer l.hearing.Unlock()
	l.heard[text] = m
}

func (l *languageTour) retell(text string) string {
	l.hearing.Lock()
	m, found := l.heard[text]
	l.hearing.Unlock()
	if !found {
		return text
	}
	return m.String()
}

// visit tries the screen that a stage has just shown, unless one with the same words has been tried.
func (l *languageTour) visit(t testing.TB, stage *ui.Stage, shown *ui.Scene) {
	isSmallest := shown.Viewport.Bounds() == ui.Rect{W: ui.Width, H: ui.MinHeight}
	if !isSmallest || !shown.Repaint || !l.isNew(fingerprint(shown)) {
		return
	}
	l.trying.Lock()
	defer l.trying.Unlock()

	english := l.rehearse(stage, msg.Language{})
	if !l.isNew(english.fingerprint()) {
		return
	}
	excused := english.faults(nil)
	excusedLines := uitest.Misfits(english.scene)
	all, _ := translations()
	for _, code := range slices.Sorted(maps.Keys(all)) {
		translated := l.rehearse(stage, *all[code].Language(code))
		hasNewFault := false
		for name, fault := range translated.faults(excusedLines) {
			if excused[name] == "" && !l.reported[code+name] {
				l.reported[code+name] = true
				hasNewFault = true
				t.Errorf("%s: %s (on %s)", code, fault, english.scene.Title)
			}
		}
		l.photograph(t, translated, english.scene.Title, hasNewFault)
	}
}

func (l *languageTour) isNew(fingerprint uint64) bool {
	wasVisited := l.visited[fingerprint]
	l.visited[fingerprint] = true
	return !wasVisited
}

// rehearse draws the top screen in a language.
func (l *languageTour) rehearse(stage *ui.Stage, language msg.Language) rehearsal {
	// Work in the background may ask for the language's code meanwhile, or put a message into words.
	keys := map[string]string{}
	language.Tag = ""
	language.Observe = func(m msg.Message, text string) {
		l.hearing.Lock()
		defer l.hearing.Unlock()
		keys[text] = m.Key()
	}
	defer msg.Use(msg.Current())
	msg.Use(&language)
	scene := stage.Rehearse(l.retell)

	l.hearing.Lock()
	defer l.hearing.Unlock()
	return rehearsal{scene: scene, keys: maps.Clone(keys)}
}

// fingerprint tells apart scenes whose text differs in more than its figures.
func fingerprint(scene *ui.Scene) uint64 {
	hash := fnv.New64a()
	for i := range scene.Shapes {
		if scene.Shapes[i].Kind == ui.TextShape {
			_, _ = hash.Write([]byte(withoutFigures(scene.Shapes[i].Text))) // A hash takes any write.
		}
	}
	return hash.Sum64()
}

func withoutFigures(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsDigit(r) {
			return '0'
		}
		return r
	}, text)
}
