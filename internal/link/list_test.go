package link_test

import (
	"encoding/base64"
	"errors"
	"strings"
	"testing"

	"pocketarcade/internal/link"
	"pocketarcade/internal/must"
	"pocketarcade/internal/run"
)

var week = link.List{Game: "hangman", Name: "Week 3: ЁЖ", Asset: "one\ntwo\n"}

func TestAListComesBackWholeAndEveryCutIsRefused(t *testing.T) {
	route := week.Route()
	if got := must.Get(link.ParseList(route + ")."))(t); got != week {
		t.Errorf("got %+v", got)
	}
	for end := range len(route) {
		if _, err := link.ParseList(route[:end]); err == nil {
			t.Errorf("%q was taken", route[:end])
		}
	}
}

func TestANewerListIsRefusedAsNewer(t *testing.T) {
	route := link.ListPrefix + base64.RawURLEncoding.EncodeToString([]byte("\x02whatever comes"))
	if _, err := link.ParseList(route); !errors.Is(err, run.ErrNewer) {
		t.Error(err)
	}
}

func TestAListThatUnpacksPastTheLimitIsNeitherMadeNorRead(t *testing.T) {
	huge := link.List{Game: "hangman", Asset: strings.Repeat("a", 2<<20)}
	if _, err := link.ParseList(huge.Route()); err == nil || huge.Within("", link.MaxLength) != "" {
		t.Error("it was taken")
	}
}

func TestAListsNameIsOneShortPlainLine(t *testing.T) {
	got := link.CleanListName(" a\u202eb\n\x00\xffc " + strings.Repeat("é", 99))
	if got != "a b c "+strings.Repeat("é", 34) {
		t.Errorf("got %q", got)
	}
}

func FuzzParseList(f *testing.F) {
	f.Add([]byte("hangman\nWeek 3\nhangman words 1\n"))
	f.Fuzz(func(t *testing.T, body []byte) {
		_, _ = link.ParseList(link.ListPrefix + string(body))
		list, err := link.ParseList(link.ListPrefix + strings.TrimPrefix(link.Pack(body), link.Prefix))
		if err == nil && must.Get(link.ParseList(list.Route()))(t) != list {
			t.Errorf("%+v does not come back", list)
		}
	})
}
