package games_test

import (
	"encoding/binary"
	"hash/crc32"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"pocketarcade/internal/games"
	"pocketarcade/internal/must"
)

// FuzzReplay reaches the games' own rules with altered golden runs. The
// checksum is added here, or the fuzzer would get no further than that.
func FuzzReplay(f *testing.F) {
	var paths []string
	for _, pattern := range []string{"*/testdata/*.run", "*/testdata/*/*.run", "testdata/*/*.run"} {
		paths = append(paths, must.Get(filepath.Glob(pattern))(f)...)
	}
	for _, path := range paths {
		file := must.Get(os.ReadFile(path))(f)
		f.Add(file[:len(file)-4])
	}
	f.Fuzz(func(t *testing.T, body []byte) {
		file := binary.BigEndian.AppendUint32(slices.Clone(body), crc32.ChecksumIEEE(body))
		if session, err := games.Playable.Rulebook().
			Replay(file); err == nil &&
			!slices.Equal(session.Run().Encode(), file) {
			t.Error("replaying it recorded a different run")
		}
	})
}
