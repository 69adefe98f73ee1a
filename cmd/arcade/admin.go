package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"strconv"
	"text/tabwriter"

	"github.com/alecthomas/kong"

	"pocketarcade/internal/games"
	"pocketarcade/internal/server"
	"pocketarcade/internal/server/boards"
)

// adminCommand works on the database itself, whether or not a server is running.
type adminCommand struct {
	serverDatabase

	Scores  listScoresCommand  `cmd:"" help:"List the latest scores, with their ids."`
	Players listPlayersCommand `cmd:"" help:"List the players, with their numbers."`
	Hide    hideCommand        `cmd:"" help:"Take a score off the boards."`
	Restore hideCommand        `cmd:"" help:"Put a hidden score back."`
	Ban     banCommand         `cmd:"" help:"Hide a player's scores, and refuse new ones."`
	Unban   banCommand         `cmd:"" help:"Lift a ban."`
	Rename  renameCommand      `cmd:"" help:"Change a player's name on the boards."`
	Archive archiveCommand     `cmd:"" help:"Keep the boards under a term's name, and start empty ones."`
	Backup  backupCommand      `cmd:"" help:"Copy everything to a new SQLite file."`
	Load    loadCommand        `cmd:"" help:"Fill an empty database from a backup."`
	Verify  recheckCommand     `cmd:"" help:"Replay every stored run, and compare its score."`
}

// use opens the database for one job.
func (c *adminCommand) use(d *device, job func(context.Context, *boards.Boards) error) error {
	ctx, stop := interruptible()
	defer stop()
	kept, err := openExisting(ctx, c.source(d))
	if err != nil {
		return err
	}
	defer kept.Close()
	return job(ctx, kept)
}

func newTable(heading string) *tabwriter.Writer {
	table := tabwriter.NewWriter(os.Stdout, 0, 0, 2, ' ', 0)
	fmt.Fprintln(table, heading)
	return table
}

func remark(applies bool, word string) string {
	if applies {
		return " (" + word + ")"
	}
	return ""
}

type listScoresCommand struct {
	Limit uint16 `help:"How many (default: ${default})." default:"50" placeholder:"N"`
}

func (c *listScoresCommand) Run(admin *adminCommand, d *device) error {
	return admin.use(d, func(ctx context.Context, kept *boards.Boards) error {
		scores, err := kept.Latest(ctx, 0, int(c.Limit), true)
		if err != nil {
			return err
		}
		table := newTable("ID\tBOARD\tSCORE\tPLAYER")
		for _, s := range scores {
			fmt.Fprintf(table, "%d\t%s%s\t%d%s\t%d %s%s\n", s.ID, s.Board, remark(s.Term != "", s.Term),
				s.Points, remark(s.Hidden, "hidden"), s.Player.Number, s.Player.Name, remark(s.Player.Banned, "banned"))
		}
		return table.Flush()
	})
}

type listPlayersCommand struct{}

func (listPlayersCommand) Run(admin *adminCommand, d *device) error {
	return admin.use(d, func(ctx context.Context, kept *boards.Boards) error {
		players, err := kept.Players(ctx)
		if err != nil {
			return err
		}
		table := newTable("NUMBER\tID\tNAME")
		for _, p := range players {
			fmt.Fprintf(table, "%d\t%s\t%s%s\n", p.Number, p.ID, p.Name, remark(p.Banned, "banned"))
		}
		return table.Flush()
	})
}

type hideCommand struct {
	ID int64 `arg:"" help:"The score's id."`
}

func (c *hideCommand) Run(admin *adminCommand, d *device, line *kong.Context) error {
	return admin.use(d, func(ctx context.Context, kept *boards.Boards) error {
		err := kept.SetHidden(ctx, c.ID, line.Selected().Name == "hide")
		if errors.Is(err, boards.ErrNotFound) {
			return fmt.Errorf("there is no score %d (see arcade admin scores)", c.ID)
		}
		return err
	})
}

type playerArgument struct {
	Player string `arg:"" help:"The player's number, as the boards show it, or their id."`
}

func (a playerArgument) change(admin *adminCommand, d *device, change func(context.Context, *boards.Boards, int64) error) error {
	return admin.use(d, func(ctx context.Context, kept *boards.Boards) error {
		number, err := strconv.ParseInt(a.Player, 10, 64)
		if err != nil {
			var player boards.Player
			player, err = kept.Player(ctx, a.Player)
			number = player.Number
		}
		if err == nil {
			err = change(ctx, kept, number)
		}
		if errors.Is(err, boards.ErrNotFound) {
			return fmt.Errorf("no player has the number or id %q (see arcade admin players)", a.Player)
		}
		return err
	})
}

type banCommand struct{ playerArgument }

func (c *banCommand) Run(admin *adminCommand, d *device, line *kong.Context) error {
	return c.change(admin, d, func(ctx context.Context, kept *boards.Boards, player int64) error {
		return kept.SetBanned(ctx, player, line.Selected().Name == "ban")
	})
}

type renameCommand struct {
	playerArgument
	Name string `arg:"" help:"The new name."`
}

func (c *renameCommand) Run(admin *adminCommand, d *device) error {
	name, err := server.CheckName(c.Name)
	if err != nil {
		return usageError{err}
	}
	return c.change(admin, d, func(ctx context.Context, kept *boards.Boards, player int64) error {
		return kept.Rename(ctx, player, name)
	})
}

type archiveCommand struct {
	Term string `arg:"" help:"A name for the term that is ending, such as autumn-2030."`
}

func (c *archiveCommand) Run(admin *adminCommand, d *device) error {
	if err := boards.CheckTerm(c.Term); err != nil {
		return usageError{err}
	}
	return admin.use(d, func(ctx context.Context, kept *boards.Boards) error { return kept.Archive(ctx, c.Term) })
}

type recheckCommand struct{}

func (recheckCommand) Run(admin *adminCommand, d *device) error {
	return admin.use(d, func(ctx context.Context, kept *boards.Boards) error {
		wrong := 0
		count, err := server.Recheck(ctx, kept, games.All, func(score boards.Score, err error) {
			complain(fmt.Errorf("score %d: %w", score.ID, err))
			wrong++
		})
		if fmt.Printf("%d replayed, %d wrong\n", count, wrong); err == nil && wrong > 0 {
			return errReported
		}
		return err
	})
}
