package link_test

import (
	"errors"
	"testing"

	"pocketarcade/internal/link"
	"pocketarcade/internal/msg"
	"pocketarcade/internal/run"
)

func TestARefusalIsTranslatedAllTheWayDown(t *testing.T) {
	const newerLink = link.Prefix + "CQAAAAAA"
	_, err := link.Parse(newerLink)
	if !errors.Is(err, run.ErrNewer) {
		t.Fatalf("got %v", err)
	}
	language := msg.Language{Texts: map[string]string{"link.newer-or-altered": "LINK {newer}", "run.newer": "NEWER"}}
	got := language.Format(msg.Of(err))
	if got != "LINK NEWER" {
		t.Errorf("a player reads %q", got)
	}
}
