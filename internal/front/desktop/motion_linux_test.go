package desktop

import (
	"os"
	"path/filepath"
	"testing"

	"pocketarcade/internal/must"
)

func TestReducedMotionFollowsGNOMEAndIsOffWithoutIt(t *testing.T) {
	folder := t.TempDir()
	t.Setenv("PATH", folder)
	if systemWantsLessMotion() {
		t.Error("it is on with no gsettings")
	}
	for animations, want := range map[string]bool{"true": false, "false": true} {
		must.Do(t, os.WriteFile(filepath.Join(folder, "gsettings"), []byte("#!/bin/sh\necho "+animations), 0o755))
		if systemWantsLessMotion() != want {
			t.Errorf("with animations %s, it is not %v", animations, want)
		}
	}
}
