package main

import (
	"fmt"
	"io/fs"
	"os"
	"reflect"

	"github.com/alecthomas/kong"

	"pocketarcade/internal/app/shell"
	"pocketarcade/internal/game"
	"pocketarcade/internal/ui"
)

// fileFlags gives a command a flag for each kind of file that players bring to some games.
type fileFlags struct {
	// Plugins holds a struct with one flag for each of the games, in their order.
	kong.Plugins
	games []*shell.Game
}

// add gives a game's files a flag. Kong reads flags from struct tags, so the struct is made here.
func (f *fileFlags) add(g *shell.Game, help string) {
	tag := fmt.Sprintf(`name:%q help:%q placeholder:"FILE" sep:"none"`, g.Files.Flag, help)
	field := reflect.StructField{Name: "Paths", Type: reflect.TypeFor[[]string](), Tag: reflect.StructTag(tag)}
	f.Plugins = append(f.Plugins, reflect.New(reflect.StructOf([]reflect.StructField{field})).Interface())
	f.games = append(f.games, g)
}

// paths returns those that were given for the i-th game.
func (f *fileFlags) paths(i int) []string {
	return reflect.ValueOf(f.Plugins[i]).Elem().Field(0).Interface().([]string)
}

// hasFiles reports whether any of the flags was given.
func (f *fileFlags) hasFiles() bool {
	for i := range f.games {
		if len(f.paths(i)) > 0 {
			return true
		}
	}
	return false
}

// flagsToPlay returns the flags of a command that starts a run.
func flagsToPlay(registry shell.Registry) (flags fileFlags) {
	for _, g := range registry {
		if g.Files != nil {
			flags.add(g, g.Files.Help)
		}
	}
	return flags
}

// flagsToReplay returns the flags of a command that replays runs. It needs only those files that a
// run names and does not hold.
func flagsToReplay(registry shell.Registry) (flags fileFlags) {
	for _, g := range registry {
		if g.Files != nil && g.Rules.Asset != nil {
			flags.add(g, "The "+g.Files.Noun.English()+" that a run was played with (repeatable).")
		}
	}
	return flags
}

// readFor returns the content that the flags give a game. It refuses another game's flag.
func (f *fileFlags) readFor(g *shell.Game) (content game.Content, err error) {
	for i, owner := range f.games {
		paths := f.paths(i)
		switch {
		case len(paths) == 0:
			continue
		case owner.Files != g.Files: // A mode may share its game's.
			return content, usageError{fmt.Errorf("%s does not take --%s", g.ID(), owner.Files.Flag)}
		case len(paths) > 1 && !g.Files.Several:
			return content, usageError{fmt.Errorf("--%s takes one file", g.Files.Flag)}
		}
		content, err = readFiles(g, paths)
		if err != nil {
			return content, err
		}
	}
	return content, nil
}

// readEach returns the content of every file that was given, each by itself, in every way that a
// run may name it.
func (f *fileFlags) readEach() ([]game.Content, error) {
	var all []game.Content
	for i, g := range f.games {
		for _, path := range f.paths(i) {
			file := ui.ReadFile(path, openFile)
			var earlier []game.Content
			if g.Files.Earlier != nil {
				earlier = g.Files.Earlier(file)
			}
			content, err := readContent(g, []ui.File{file})
			switch {
			case err == nil:
				all = append(all, content)
			case len(earlier) > 0:
				complain(err)
			default:
				return nil, err
			}
			all = append(all, earlier...)
		}
	}
	return all, nil
}

func readFiles(g *shell.Game, paths []string) (game.Content, error) {
	var files []ui.File
	for _, path := range paths {
		files = append(files, ui.ReadFile(path, openFile))
	}
	return readContent(g, files)
}

func readContent(g *shell.Game, files []ui.File) (game.Content, error) {
	content, err := g.Files.Read(files)
	if err == nil && content.Note != "" {
		say(content.Note)
	}
	return content, err
}

// readAtMost leaves naming the file to whoever reports its error.
func readAtMost(path string, limit int64, tooLarge error) ([]byte, error) {
	file := ui.ReadLimited(path, openFile, limit, tooLarge)
	return file.Data, file.Err
}

func openFile(path string) (fs.File, error) { return os.Open(path) }
