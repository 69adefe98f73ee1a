package main

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
)

// refreshLinks rebuilds the index in which a desktop looks up who opens
// pocket-arcade: links. A menu entry alone is not enough. Under DESTDIR that is left
// to the package's manager, since the index covers other programs too.
func refreshLinks(prefix string) {
	if os.Getenv("DESTDIR") != "" || runtime.GOOS != "linux" {
		return
	}
	command := exec.Command("update-desktop-database", "--quiet", filepath.Join(prefix, "share", "applications"))
	if err := command.Run(); err != nil {
		fmt.Fprintf(os.Stderr, "dist: cannot update who opens pocket-arcade: links (%v); "+
			"install desktop-file-utils and try again\n", err)
	}
}
