package localname_test

import (
	"testing"

	"pocketarcade/internal/server/localname"
)

// Browsers keep saves under a server's name, so a change here would lose them.
func TestAServersNameNeverChanges(t *testing.T) {
	for id, want := range map[string]string{"one": "arcade-445504.local", "two": "arcade-461154.local"} {
		if got := localname.For(id); got != want {
			t.Errorf("%s is called %s, want %s", id, got, want)
		}
	}
}
