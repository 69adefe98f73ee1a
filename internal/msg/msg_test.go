package msg_test

import (
	"errors"
	"fmt"
	"io"
	"testing"

	"pocketarcade/internal/msg"
)

func TestMessagesInEnglish(t *testing.T) {
	for want, m := range map[string]msg.Message{
		"":                          {},
		"1 gem":                     msg.Gems(1),
		"1,000 gems · Score -1,250": msg.Join(msg.Gems(1000), msg.Message{}, msg.Score(-1250)),
		"{b} beat Bo, and {b} won":  msg.New("test.won", "{a} beat {b}, and {a} won", "{b}", "Bo"),
		"Émile":                     msg.Verbatim("émile").Capital(),
		"Hi {name}":                 msg.New("test.hi", "Hi {name}"),
	} {
		if got := m.String(); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestALanguageReordersArgumentsAndHasItsOwnPlurals(t *testing.T) {
	language := &msg.Language{
		Texts:      map[string]string{"test.has_few": "{count} few: {name}"},
		PluralForm: func(count int) string { return []string{"other", "one", "few"}[count] },
	}
	has := msg.Plural("test.has", "{name} has {count} gem", "{name} has {count} gems")
	if got := language.Format(has.With("Ann", 2)); got != "2 few: Ann" {
		t.Errorf("got %q", got)
	}
	if got := language.Format(has.With("Ann", 1)); got != "Ann has 1 gem" {
		t.Errorf("with no translation, got %q", got)
	}
}

func TestAnErrorIsEnglishToProgramsAndTranslatedForPlayers(t *testing.T) {
	msg.Use(&msg.Language{Texts: map[string]string{"test.file": "{reason} ({file})", "test.empty": "vacío"}})
	defer msg.Use(nil)
	empty := msg.Error("test.empty", "it is empty")
	err := msg.Error("test.file", "{file}: {reason}", "a.txt", empty)
	if err.Error() != "a.txt: it is empty" || msg.Sentence(err) != "Vacío (a.txt)." || !errors.Is(err, empty) {
		t.Errorf("it is %q, and says %q", err, msg.Sentence(err))
	}
	if got := msg.Sentence(fmt.Errorf("reading: %w", io.EOF)); got != "Reading: EOF." {
		t.Errorf("another error says %q", got)
	}
}

func TestAPluralNeedNotShowItsCount(t *testing.T) {
	caption := msg.Plural("test.caption", "gem for {name}", "gems for {name}")
	if got := caption.With("Ann", 1).String(); got != "gem for Ann" {
		t.Errorf("for one, got %q", got)
	}
	if got := caption.With("Ann", 2).String(); got != "gems for Ann" {
		t.Errorf("for two, got %q", got)
	}
}
