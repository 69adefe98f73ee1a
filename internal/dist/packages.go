package main

import (
	"crypto/sha256"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"pocketarcade/internal/app"
	"pocketarcade/internal/front/web"
)

const distFolder = "dist"

var everyTarget = []string{
	"linux/amd64", "linux/arm64",
	"windows/amd64", "windows/arm64",
	"darwin/amd64", "darwin/arm64",
}

func baseName(kind string) string { return "pocket-arcade-" + app.Version + "-" + kind }

func buildPackages(site web.Site, targets []string) error {
	if len(targets) == 0 {
		targets = everyTarget
	}
	programs := []string{"./cmd/arcade-web", "./cmd/arcade-jobs", "./cmd/arcade-sheets", "./cmd/arcade-thinker"}
	notices, err := licences(target{"js", "wasm"}, programs...)
	if err != nil {
		return err
	}
	static := files(maps.Clone(site))
	static["LICENSES.txt"] = notices
	packages := files{baseName("site") + ".zip": zipOf(static.under(baseName("site")))}
	for _, name := range targets {
		if !slices.Contains(everyTarget, name) {
			return fmt.Errorf("%q is not one of %s", name, strings.Join(everyTarget, ", "))
		}
		system, processor, _ := strings.Cut(name, "/")
		t := target{system: system, processor: processor}
		if err := t.addPackages(packages, site); err != nil {
			return err
		}
	}
	var sums []byte
	for _, name := range slices.Sorted(maps.Keys(packages)) {
		sums = fmt.Appendf(sums, "%x  %s\n", sha256.Sum256(packages[name]), name)
	}
	packages["SHA256SUMS"] = sums

	if err := os.MkdirAll(distFolder, 0o755); err != nil {
		return err
	}
	for _, name := range slices.Sorted(maps.Keys(packages)) {
		if err := os.WriteFile(filepath.Join(distFolder, name), packages[name], 0o644); err != nil {
			return err
		}
		fmt.Println(filepath.Join(distFolder, name))
	}
	return nil
}

func (t target) addPackages(packages files, site web.Site) error {
	contents, err := manual()
	if err != nil {
		return err
	}
	contents["LICENSES.txt"], err = licences(t, "./cmd/arcade")
	if err != nil {
		return err
	}
	contents[t.programName()], err = t.build()
	if err != nil {
		return err
	}
	name := baseName(strings.Replace(t.system, "darwin", "macos", 1) + "-" + t.processor)
	if t.system == "windows" {
		packages[name+".zip"] = zipOf(contents.under(name))
		return nil
	}
	packages[name+".tar.gz"] = tarOf(contents.under(name))
	if t.system != "linux" {
		return nil
	}
	debian := installed(site, contents["arcade"], contents["LICENSES.txt"], "/usr/bin/arcade")
	name = fmt.Sprintf("pocket-arcade_%s_%s.deb", app.Version, t.processor)
	packages[name] = debOf(debian.under("usr"), t.processor)

	name = baseName("server-linux-" + t.processor)
	contents["arcade"], err = t.build("nogui")
	if err != nil {
		return err
	}
	packages[name+".tar.gz"] = tarOf(contents.under(name))
	return nil
}
