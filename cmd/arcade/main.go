// Command arcade is Pocket Arcade: the window, the server for the browser
// version, and tools for runs and scores. docs/commands.md is its manual.
package main

import (
	"errors"
	"fmt"
	"os"
	"strings"
	"unicode"

	"github.com/alecthomas/kong"

	"pocketarcade/internal/app"
	"pocketarcade/internal/games"
)

const (
	exitFailure = 1
	exitUsage   = 2
)

type commandLine struct {
	device
	Version kong.VersionFlag `help:"Print the version."`

	Home   homeCommand   `cmd:"" default:"1" hidden:""`
	Serve  serveCommand  `cmd:"" help:"Serve the browser version, the boards and their API."`
	Script scriptCommand `cmd:"" help:"Play with no display: commands in, JSON lines out."`
	Verify verifyCommand `cmd:"" help:"Replay run files and print their results."`
	Words  wordsCommand  `cmd:"" help:"Show how a word list is read."`
	Watch  watchCommand  `cmd:"" help:"Play a run file back in the window."`
	Open   openCommand   `cmd:"" help:"Open a challenge link. The word open can be left out."`
	Scores scoresCommand `cmd:"" help:"Print this device's boards."`
	Export exportCommand `cmd:"" help:"Write every profile, save and run to one file."`
	Import importCommand `cmd:"" help:"Add the profiles, saves and runs in an export to this device's."`
	Token  tokenCommand  `cmd:"" help:"Register the current profile with --server, and print its bearer token."`
	Admin  adminCommand  `cmd:"" help:"Look after a server's boards."`

	Completion completionCommand `cmd:"" help:"Print a shell's completion script."`
}

// usageError marks a mistake in the command line itself.
type usageError struct{ error }

// errReported fails a command that has already said why.
var errReported = errors.New("already reported")

func main() {
	exitCode := execute(os.Args[1:])
	if exitCode != 0 {
		holdConsole()
	}
	os.Exit(exitCode)
}

func execute(args []string) (exitCode int) {
	line := commandLine{
		Script: scriptCommand{fileFlags: flagsToPlay(games.All)},
		Verify: verifyCommand{fileFlags: flagsToReplay(games.All)},
		Watch:  watchCommand{fileFlags: flagsToReplay(games.All)},
	}
	parser := kong.Must(&line, append(gameCommands(games.All),
		kong.Name("arcade"),
		kong.Description("Pocket Arcade. With no command, it opens the window."),
		kong.ConfigureHelp(kong.HelpOptions{Compact: true}),
		kong.Vars{"version": "Pocket Arcade " + app.Version},
		serverVars,
	)...)
	offerCompletions(parser)
	command, err := parser.Parse(openLinks(shieldNegatives(args, games.All)))
	if err != nil {
		complain(fmt.Errorf("%w (see arcade --help)", err))
		return exitUsage
	}
	err = command.Run(&line.device)
	if err == nil {
		return 0
	}
	if !errors.Is(err, errReported) {
		complain(err)
	}
	if errors.As(err, new(usageError)) {
		return exitUsage
	}
	return exitFailure
}

func complain(err error) { say(err.Error()) }

// say prints one line on standard error, whatever a file's name or a library's
// message has in it.
func say(text string) {
	breaksLine := func(r rune) bool { return unicode.IsControl(r) || unicode.In(r, unicode.Zl, unicode.Zp) }
	fmt.Fprintln(os.Stderr, "arcade:", strings.Join(strings.FieldsFunc(text, breaksLine), " "))
}
