//go:build !nogui

package main

import (
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/adrg/xdg"

	"pocketarcade/internal/msg"
	"pocketarcade/internal/ui"
)

// downloads is where the window leaves files and looks for them, as a browser would.
func downloads() string {
	folder, err := os.Stat(xdg.UserDirs.Download)
	if err == nil && folder.IsDir() {
		return xdg.UserDirs.Download
	}
	return xdg.Home
}

func saveDownload(name string, data []byte) (where string, err error) {
	folder := downloads()
	return whereSaved(name, folder), writeWhole(filepath.Join(folder, name), data)
}

func whereSaved(name, folder string) string {
	if folder == xdg.Home {
		return msg.Text("download.in-home", "The file is {file} in your home folder.", name)
	}
	return msg.Text("download.in-folder", "The file is {file} in your {folder} folder.", name, filepath.Base(folder))
}

func latestExport() (name string, read func() ui.File) {
	folder, newest := downloads(), time.Time{}
	entries, _ := os.ReadDir(folder) // unreadable is as good as empty
	for _, entry := range entries {
		info, err := entry.Info()
		if err == nil && strings.HasSuffix(entry.Name(), ui.ExportExtension) && info.ModTime().After(newest) {
			name, newest = entry.Name(), info.ModTime()
		}
	}
	return name, func() ui.File { return ui.ReadFile(name, os.DirFS(folder).Open) }
}
