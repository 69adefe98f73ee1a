//go:build linux

package e2e

import (
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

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
		need(t, tool)
	}
	serve(t) // so that the compressed program is in the cache
	folder := t.TempDir()
	// The clone is of the files as they stand, committed or not.
	shell(t, "..", "mkdir "+folder+"/origin; tar -c --exclude=./.git --exclude=./node_modules --exclude=./dist . | tar -x -C "+folder+"/origin")
	shell(t, folder, `
		cd origin; git init -q; git add .; git -c user.name=Test -c user.email=test@example.invalid commit -qm Test; cd ..
		git clone -q "file://$PWD/origin" clone
		make -C clone DIST_FLAGS=-trimpath=false dist install TARGETS=linux/`+runtime.GOARCH+` PREFIX="$PWD/prefix"
		test -z "$(git -C clone status --porcelain)"
		mv clone/dist .; rm -rf clone origin
		cd dist; sha256sum -c SHA256SUMS; unzip -q ./*-site.zip; test -f ./*-site/worker.js
		for archive in *.tar.gz; do tar -xf "$archive"; done
		mkdir -p root/var/lib/dpkg; dpkg --root=root --log=/dev/null --force-depends,not-root,bad-path -i ./*.deb
		desktop-file-validate root/usr/share/applications/pocket-arcade.desktop ../prefix/share/applications/pocket-arcade.desktop
		test -s root/usr/share/icons/hicolor/scalable/apps/pocket-arcade.svg
		grep -q ebiten root/usr/share/doc/pocket-arcade/copyright`)

	b := newBrowser(t, smallPhone)
	archive := "dist/pocket-arcade-" + app.Version
	for _, program := range []string{archive + "-linux-" + runtime.GOARCH, "dist/root/usr/bin", "prefix/bin", archive + "-server-linux-" + runtime.GOARCH} {
		packaged := func(command *exec.Cmd) *exec.Cmd {
			command.Path, command.Dir = filepath.Join(folder, program, "arcade"), "/"
			command.Env = append(command.Env, "PATH=", "XDG_CACHE_HOME="+t.TempDir())
			return command
		}
		if !strings.Contains(program, "server") {
			w := newDisplay(t)
			w.wrap = packaged
			w.open("hangman")
			w.guess("z", 0)
			w.kill()
		}
		b.address = firstMatch(t, packaged(arcade(t, nil, "serve", "--addr", "127.0.0.1:0")), `http://\S+`)
		b.visit("#/hangman")
		b.await("6 misses left")
	}
}
