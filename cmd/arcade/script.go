package main

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"time"

	"pocketarcade/internal/app/shell"
	"pocketarcade/internal/app/together"
	"pocketarcade/internal/games"
	"pocketarcade/internal/run"
	"pocketarcade/internal/script"
	"pocketarcade/internal/sim"
)

type scriptCommand struct {
	Game  string   `arg:"" predictor:"game" help:"The game's id."`
	Seed  *string  `help:"Play this seed instead of a fresh one." placeholder:"N"`
	Daily bool     `help:"Play the daily challenge."`
	Date  string   `help:"With --daily, another day's, as practice." placeholder:"YYYY-MM-DD"`
	Set   []string `help:"Set one of the game's options (repeatable)." placeholder:"KEY=VALUE" sep:"none"`
	fileFlags
	pinFlag
	seatFlags
	Room   string `help:"Play the next round of this room on --server, in real time." placeholder:"CODE"`
	Record string `help:"Write the run here when the input ends." placeholder:"FILE"`
}

func (c *scriptCommand) Run(d *device) error {
	if c.Record != "" {
		if err := checkWritable(c.Record); err != nil {
			return err
		}
	}
	// A bot that stops listening still gets its record.
	signal.Ignore(syscall.SIGPIPE)
	if c.Room != "" {
		return c.runInRoom(d)
	}
	session, err := c.start(d)
	if err != nil {
		return err
	}
	return c.finish(session, script.Play(session, os.Stdin, os.Stdout))
}

func (c *scriptCommand) runInRoom(d *device) error {
	seat, err := c.joinRoom(d)
	if err != nil {
		return err
	}
	defer seat.link.Close()
	err = c.finish(seat.session, script.PlayAtPace(seat.session, seat, os.Stdin, os.Stdout))
	if err != nil {
		return err
	}
	return seat.awaitStored()
}

// finish writes the record of a run whose script has ended, with an error or none.
func (c *scriptCommand) finish(session *run.Session, err error) error {
	if errors.Is(err, syscall.EPIPE) {
		err = nil
	}
	if c.Record != "" {
		err = errors.Join(err, os.WriteFile(c.Record, session.Run().Encode(), 0o666))
	}
	return err
}

func (c *scriptCommand) start(d *device) (*run.Session, error) {
	g, err := c.findGame()
	if err != nil {
		return nil, usageError{err}
	}
	header, err := c.header(g.Rules.Current())
	if err != nil {
		return nil, usageError{err}
	}
	own, err := c.readFor(g)
	if err != nil {
		return nil, err
	}
	lib, err := d.openData(func() {})
	if err != nil {
		return nil, err
	}
	fresh := lib.FreshHeader()
	markUsed(lib)
	if err := lib.Close(); err != nil {
		return nil, err
	}
	header.Player, header.Content, header.Asset = fresh.Player, own.Data, own.Asset
	if header.Origin == run.Fresh { // with a chosen seed, the same commands give the same file
		header.Nonce = fresh.Nonce
	}
	session, err := run.Start(g.Rules.Current(), header)
	if err != nil || g.Rules.Substitute == nil {
		return session, err
	}
	key, note := g.Rules.Substitute(session.State(), session.Run().Options)
	if header.Options.Get(key) != "" { // the bot asked for what it cannot have
		return nil, usageError{fmt.Errorf("--set %s: %s", key, note.English())}
	}
	if key != "" {
		say(note.English())
	}
	return session, nil
}

// findGame returns the game that was named, its match, or the mode that --set asks for. It takes that
// setting out of the flags, since it is no option of the mode's rules.
func (c *scriptCommand) findGame() (*shell.Game, error) {
	if c.Game == together.PartyID {
		return games.Playable.Find(c.Game)
	}
	g, err := games.All.Find(c.Game)
	if err != nil {
		return nil, err
	}
	if c.isMatch() {
		return games.Playable.Find(together.MatchID(g))
	}
	for i, pair := range c.Set {
		name, setsMode := strings.CutPrefix(strings.ToLower(pair), "mode=")
		mode, found := g.Mode(name)
		if setsMode && found {
			c.Set = slices.Delete(c.Set, i, i+1)
			return mode, nil
		}
	}
	return g, nil
}

// header reads the flags that choose the game.
func (c *scriptCommand) header(rules *sim.Rules) (header run.Header, err error) {
	header.Scripted = true
	header.Players, err = c.players()
	if err != nil {
		return header, err
	}
	if rules.Seated && !header.IsMatch() {
		return header, errors.New("a party needs --players")
	}
	if c.Seed != nil {
		header.Origin = run.Chosen
		header.ChosenSeed, err = strconv.ParseUint(*c.Seed, 10, 64)
		if err != nil {
			return header, fmt.Errorf("--seed must be a whole number from 0 to 18446744073709551615, not %q", *c.Seed)
		}
	}
	for _, pair := range c.Set {
		key, value, isPair := strings.Cut(pair, "=")
		if !isPair {
			return header, fmt.Errorf("--set must be KEY=VALUE, not %q", pair)
		}
		header.Options = append(header.Options, sim.Setting{Key: key, Value: value})
	}
	if c.Daily || c.Date != "" {
		header, err = c.dailyHeader(header.Options)
		if err != nil {
			return header, err
		}
	}
	_, err = rules.Resolve(header.Options)
	return header, err
}

func (c *scriptCommand) dailyHeader(options sim.Settings) (header run.Header, err error) {
	if !c.Daily {
		return header, errors.New("--date needs --daily")
	}
	isNotLanguage := func(option sim.Setting) bool { return option.Key != sim.LanguageKey }
	if c.Seed != nil || slices.ContainsFunc(options, isNotLanguage) || c.hasFiles() || c.isMatch() {
		return header, errors.New(
			"--daily is the same for everyone, so it takes no --seed, --players or files, and no --set but language")
	}
	today := run.DayOf(time.Now())
	day, err := run.ParseDay(cmp.Or(c.Date, today.String()))
	if err != nil {
		return header, fmt.Errorf("--date: %w", err)
	}
	header = run.Header{Scripted: true, Options: options, Origin: run.Daily, ChosenSeed: uint64(day)}
	if day != today {
		header.Origin = run.Practice
	}
	return header, nil
}

// checkWritable finds a bad path before a whole game is played for it, and
// leaves an existing file as it is.
func checkWritable(path string) error {
	file, err := os.OpenFile(path, os.O_WRONLY, 0)
	if errors.Is(err, os.ErrNotExist) {
		file, err = os.CreateTemp(filepath.Dir(path), ".arcade-")
		if err == nil {
			defer os.Remove(file.Name())
		}
	}
	if err != nil {
		return fmt.Errorf("cannot record to %s: %w", path, errors.Unwrap(err))
	}
	return file.Close()
}
