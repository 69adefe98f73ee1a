package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"fmt"
	"io/fs"
	"path"
	"testing/fstest"
	"time"

	"pocketarcade/internal/app"
)

// check panics on an error. Archives are written from memory to memory, so one is a bug.
func check(err error) {
	if err != nil {
		panic(err)
	}
}

// stamp is on every file, so that the same source gives the same checksums.
var stamp = time.Date(2026, 1, 1, 0, 0, 0, 0, time.UTC)

func (f files) tree() fstest.MapFS {
	tree := fstest.MapFS{}
	for name, data := range f {
		tree[name] = &fstest.MapFile{Data: data, Mode: modeOf(name), ModTime: stamp}
		for folder := path.Dir(name); folder != "."; folder = path.Dir(folder) {
			tree[folder] = &fstest.MapFile{Mode: fs.ModeDir | 0o755, ModTime: stamp}
		}
	}
	return tree
}

func zipOf(contents files) []byte {
	var out bytes.Buffer
	archive := zip.NewWriter(&out)
	check(archive.AddFS(contents.tree()))
	check(archive.Close())
	return out.Bytes()
}

func tarOf(contents files) []byte {
	var out bytes.Buffer
	packer := gzip.NewWriter(&out)
	archive := tar.NewWriter(packer)
	check(archive.AddFS(contents.tree()))
	check(archive.Close())
	check(packer.Close())
	return out.Bytes()
}

// The window's libraries are loaded by name when it opens. Without them the arcade
// serves the browser version, but a menu entry should open a window.
const control = `Package: pocket-arcade
Version: %s
Architecture: %s
Maintainer: Pocket Arcade
Installed-Size: %d
Depends: libc6, libgl1, libx11-6, libxcursor1, libxi6, libxinerama1, libxrandr2, libxxf86vm1
Recommends: libasound2t64 | libasound2, fonts-noto-core, xclip | wl-clipboard
Section: games
Priority: optional
Description: five short games, with no advertising, tracking or account
 Snake, Spider Smash, Chase, GameBoi and Evil Hangman, in a window or in any
 phone's browser, with a high-score server for a family, class or club.
`

// debOf writes a Debian package, which is an ar archive of three members.
func debOf(contents files, processor string) []byte {
	size := 0
	for _, data := range contents {
		size += len(data)
	}
	out := []byte("!<arch>\n")
	add := func(name string, data []byte) {
		out = fmt.Appendf(out, "%-16s%-12d%-6d%-6d%-8d%-10d`\n%s", name, stamp.Unix(), 0, 0, 100644, len(data), data)
		if len(data)%2 == 1 {
			out = append(out, '\n')
		}
	}
	add("debian-binary", []byte("2.0\n"))
	add("control.tar.gz", tarOf(files{"control": fmt.Appendf(nil, control, app.Version, processor, size>>10)}))
	add("data.tar.gz", tarOf(contents))
	return out
}
