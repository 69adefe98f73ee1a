//go:build linux

package packaging_test

import (
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"pocketarcade/e2e/harness"
	"pocketarcade/internal/app"
)

func shell(t *testing.T, folder, script string) {
	t.Helper()
	command := exec.Command("sh", "-ec", script)
	command.Dir = folder
	said, err := command.CombinedOutput()
	if err != nil {
		t.Fatalf("%s: %v\n%s", script, err, said)
	}
}

func TestEachPackageOpensTheWindowAndServesWithTheCloneDeleted(t *testing.T) {
	t.Parallel()
	for _, tool := range []string{"git", "make", "dpkg", "desktop-file-validate", "unzip"} {
		harness.Need(t, tool)
	}
	harness.ServeFullyCompressed(t) // so that the compressed program is in the cache
	folder := t.TempDir()
	// The clone is of the files as they stand, committed or not.
	shell(
		t,
		"../..",
		"mkdir "+folder+"/origin; tar -c --exclude=./.git --exclude=./node_modules --exclude=./dist . | tar -x -C "+folder+"/origin",
	)
	shell(t, folder, `
		cd origin; git init -q; git add .; git -c user.name=Test -c user.email=test@example.invalid commit -qm Test; cd ..
		git clone -q "file://$PWD/origin" clone
		make -C clone dist install TARGETS=linux/`+runtime.GOARCH+` PREFIX="$PWD/prefix"
		test -z "$(git -C clone status --porcelain)"
		mv clone/dist .; rm -rf clone origin
		cd dist; sha256sum -c SHA256SUMS; unzip -q ./*-site.zip; test -f ./*-site/worker.js
		for archive in *.tar.gz; do tar -xf "$archive"; done
		mkdir -p root/var/lib/dpkg; dpkg --root=root --log=/dev/null --force-depends,not-root,bad-path -i ./*.deb
		desktop-file-validate root/usr/share/applications/pocket-arcade.desktop ../prefix/share/applications/pocket-arcade.desktop
		grep -qx 'x-scheme-handler/pocket-arcade=pocket-arcade.desktop;' ../prefix/share/applications/mimeinfo.cache
		test -s root/usr/share/icons/hicolor/scalable/apps/pocket-arcade.svg
		grep -q ebiten root/usr/share/doc/pocket-arcade/copyright`)

	b := harness.NewBrowser(t, harness.SmallPhone)
	// The page fetches things in the background, so it has to go before the servers do.
	defer b.Kill()
	archive := "dist/pocket-arcade-" + app.Version
	for _, program := range []string{archive + "-linux-" + runtime.GOARCH, "dist/root/usr/bin", "prefix/bin", archive + "-server-linux-" + runtime.GOARCH} {
		packaged := func(command *exec.Cmd) *exec.Cmd {
			command.Path, command.Dir = filepath.Join(folder, program, "arcade"), "/"
			command.Env = append(command.Env, "PATH=", "XDG_CACHE_HOME="+t.TempDir())
			return command
		}
		if !strings.Contains(program, "server") {
			w := harness.NewDisplay(t)
			w.Wrap = packaged
			w.Open("hangman")
			w.Guess("z", 0)
			w.Kill()
		}
		b.Address = harness.FirstMatch(
			t,
			packaged(harness.Arcade(t, nil, "serve", "--addr", "127.0.0.1:0")),
			`http://\S+`,
		)
		b.Visit("#/hangman")
		b.Await("6 misses left")
	}
}
