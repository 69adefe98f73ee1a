package msg_test

import (
	"strings"
	"testing"

	"pocketarcade/internal/msg"
)

var (
	level   = msg.Storable(msg.New("test.level", "Level {level}"))
	product = msg.Storable(msg.New("test.product", "{points} × {multiplier}"))
)

func TestAStoredMessageIsReadFromItsKeyOrFromItsEnglish(t *testing.T) {
	for stored, m := range map[string]msg.Message{
		``:                                    {},
		`@test.level(-6)`:                     level.With(-6),
		`@test.product(@points(1),2)`:         product.With(msg.Points(1), 2),
		`@join(@test.level(6),@gems(1400))`:   msg.Join(level.With(6), msg.Gems(1400)),
		`@join(@"A \"WORD\", (É)",@lives(1))`: msg.Join(msg.Verbatim(`A "WORD", (É)`), msg.Lives(1)),
	} {
		if got := m.Encode(); got != stored {
			t.Errorf("%s is stored as %s", m, got)
		}
		for _, text := range []string{stored, m.English()} {
			if got := msg.Decode(text).Encode(); got != stored {
				t.Errorf("%s is read as %s, want %s", text, got, stored)
			}
		}
	}
}

func TestAStoredMessageThatCannotBeReadSaysNothing(t *testing.T) {
	for _, text := range []string{"@", "@newer.key(1)", "@gems(", "@gems(x)", "@gems(1)!", strings.Repeat("@join(", 999)} {
		if m := msg.Decode(text); !m.IsZero() {
			t.Errorf("%.20s is read as %s", text, m)
		}
	}
}

func FuzzDecode(f *testing.F) {
	f.Add(`@join(@test.level(6),@"text")`)
	f.Add("Level 6 · 1,400 gems · 5 points × 2")
	f.Fuzz(func(t *testing.T, text string) {
		m := msg.Decode(text)
		if !strings.HasPrefix(text, "@") && m.English() != text {
			t.Errorf("%q came back as %q", text, m.English())
		}
		if again := msg.Decode(m.Encode()); again.English() != m.English() {
			t.Errorf("%q is %q, and then %q", text, m.English(), again.English())
		}
	})
}
