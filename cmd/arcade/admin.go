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

	Link     linkCommand        `cmd:"" help:"Print a link that signs you in to the owner's pages."`
	SignOut  signOutCommand     `cmd:"" help:"Sign every browser out of the owner's pages."`
	Name     nameCommand        `cmd:"" help:"Set what players see this server called."`
	Close    closeCommand       `cmd:"" help:"Let no new player join."`
	Open     closeCommand       `cmd:"" help:"Let new players join again."`
	Scores   listScoresCommand  `cmd:"" help:"List the latest scores, with their ids."`
	Players  listPlayersCommand `cmd:"" help:"List the players, with their numbers."`
	Hide     hideCommand        `cmd:"" help:"Take a score off the boards."`
	Restore  hideCommand        `cmd:"" help:"Put a hidden score back."`
	Ban      banCommand         `cmd:"" help:"Hide a player's scores, and refuse new ones."`
	Unban    banCommand         `cmd:"" help:"Lift a ban."`
	Rename   renameCommand      `cmd:"" help:"Give a player a name that they cannot change."`
	FreeName freeNameCommand    `cmd:"" help:"Let a player change their name again."`
	Code     codeCommand        `cmd:"" help:"Print a player's recovery code."`
	Delete   deleteCommand      `cmd:"" help:"Erase a player, with all that is kept for them."`
	Archive  archiveCommand     `cmd:"" help:"Keep the boards under a term's name, and start empty ones."`
	Backup   backupCommand      `cmd:"" help:"Copy everything to a new SQLite file."`
	Load     loadCommand        `cmd:"" help:"Fill an empty database from a backup."`
	Verify   recheckCommand     `cmd:"" help:"Replay every stored run, and compare its score."`
}

// withDatabase opens the database for one job.
func (c *adminCommand) withDatabase(d *device, job func(context.Context, *boards.Boards) error) error {
	ctx, stop := interruptible()
	defer stop()
	db, err := c.openExisting(ctx, d)
	if err != nil {
		return err
	}
	defer db.Close()
	return job(ctx, db)
}

func newTable(heading string) *tabwriter.Writer {
	table := tabwriter.NewWriter(os.Stdout, 0, 0, 2, ' ', 0)
	fmt.Fprintln(table, heading)
	return table
}

// remark returns a word in brackets to follow a table's cell, or nothing if it does not apply.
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
	return admin.withDatabase(d, func(ctx context.Context, db *boards.Boards) error {
		scores, err := db.Latest(ctx, 0, int(c.Limit), true)
		if err != nil {
			return err
		}
		table := newTable("ID\tBOARD\tSCORE\tPLAYER")
		for _, s := range scores {
			board := string(s.Board) + remark(s.Term != "", s.Term)
			points := fmt.Sprint(s.Points) + remark(s.Hidden, "hidden")
			name := s.Player.Name + remark(s.Player.Banned, "banned")
			fmt.Fprintf(table, "%d\t%s\t%s\t%d %s\n", s.ID, board, points, s.Player.Number, name)
		}
		return table.Flush()
	})
}

type listPlayersCommand struct{}

func (listPlayersCommand) Run(admin *adminCommand, d *device) error {
	return admin.withDatabase(d, func(ctx context.Context, db *boards.Boards) error {
		players, err := db.Players(ctx)
		if err != nil {
			return err
		}
		table := newTable("NUMBER\tID\tNAME")
		for _, p := range players {
			name := p.Name + remark(p.Banned, "banned") + remark(p.NameLocked, "named by you")
			fmt.Fprintf(table, "%d\t%s\t%s\n", p.Number, p.ID, name)
		}
		return table.Flush()
	})
}

type hideCommand struct {
	ID int64 `arg:"" help:"The score's id."`
}

func (c *hideCommand) Run(admin *adminCommand, d *device, line *kong.Context) error {
	return admin.withDatabase(d, func(ctx context.Context, db *boards.Boards) error {
		err := db.SetHidden(ctx, c.ID, line.Selected().Name == "hide")
		if errors.Is(err, boards.ErrNotFound) {
			return fmt.Errorf("there is no score %d (see arcade admin scores)", c.ID)
		}
		return err
	})
}

type playerArgument struct {
	Player string `arg:"" help:"The player's number, as the boards show it, or their id."`
}

// number returns the number of the player that the argument names.
func (a playerArgument) number(ctx context.Context, db *boards.Boards) (int64, error) {
	number, err := strconv.ParseInt(a.Player, 10, 64)
	if err == nil {
		return number, nil
	}
	player, err := db.Player(ctx, a.Player)
	return player.Number, err
}

// playerJob is something done to the player with a number.
type playerJob func(ctx context.Context, db *boards.Boards, player int64) error

// withPlayer opens the database for one job on the player that the argument names.
func (a playerArgument) withPlayer(admin *adminCommand, d *device, job playerJob) error {
	return admin.withDatabase(d, func(ctx context.Context, db *boards.Boards) error {
		number, err := a.number(ctx, db)
		if err == nil {
			err = job(ctx, db, number)
		}
		if errors.Is(err, boards.ErrNotFound) {
			return fmt.Errorf("no player has the number or id %q (see arcade admin players)", a.Player)
		}
		return err
	})
}

type banCommand struct{ playerArgument }

func (c *banCommand) Run(admin *adminCommand, d *device, line *kong.Context) error {
	return c.withPlayer(admin, d, func(ctx context.Context, db *boards.Boards, player int64) error {
		return db.SetBanned(ctx, player, line.Selected().Name == "ban")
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
	return c.withPlayer(admin, d, func(ctx context.Context, db *boards.Boards, player int64) error {
		return db.LockName(ctx, player, name)
	})
}

type freeNameCommand struct{ playerArgument }

func (c *freeNameCommand) Run(admin *adminCommand, d *device) error {
	return c.withPlayer(admin, d, func(ctx context.Context, db *boards.Boards, player int64) error {
		return db.FreeName(ctx, player)
	})
}

type codeCommand struct {
	playerArgument
	New bool `help:"Give them a new one, and stop the old one from working."`
}

func (c *codeCommand) Run(admin *adminCommand, d *device) error {
	return c.withPlayer(admin, d, func(ctx context.Context, db *boards.Boards, number int64) error {
		player, err := db.Member(ctx, number)
		if err != nil {
			return err
		}
		getCode := db.RecoveryCode
		if c.New {
			getCode = db.NewRecoveryCode
		}
		code, err := getCode(ctx, number)
		if errors.Is(err, boards.ErrNotFound) {
			return fmt.Errorf("%s has no code, because they have not agreed to be kept on this server", player.Name)
		}
		if err != nil {
			return err
		}
		fmt.Println(code)
		return nil
	})
}

type deleteCommand struct {
	playerArgument
	Yes bool `help:"Go ahead, though it cannot be undone."`
}

func (c *deleteCommand) Run(admin *adminCommand, d *device) error {
	return c.withPlayer(admin, d, func(ctx context.Context, db *boards.Boards, number int64) error {
		player, err := db.Member(ctx, number)
		if err != nil {
			return err
		}
		if !c.Yes {
			return usageError{fmt.Errorf("this erases %s for good; add --yes to do it", player.Name)}
		}
		return db.DeletePlayer(ctx, number)
	})
}

type archiveCommand struct {
	Term string `arg:"" help:"A name for the term that is ending, such as autumn-2030."`
}

func (c *archiveCommand) Run(admin *adminCommand, d *device) error {
	if err := boards.CheckTerm(c.Term); err != nil {
		return usageError{err}
	}
	return admin.withDatabase(d, func(ctx context.Context, db *boards.Boards) error {
		return db.Archive(ctx, c.Term)
	})
}

type recheckCommand struct{}

func (recheckCommand) Run(admin *adminCommand, d *device) error {
	return admin.withDatabase(d, func(ctx context.Context, db *boards.Boards) error {
		wrong := 0
		count, err := server.Recheck(ctx, db, games.All.WithModes().Rulebook(), func(score boards.Score, err error) {
			complain(fmt.Errorf("score %d: %w", score.ID, err))
			wrong++
		})
		fmt.Printf("%d replayed, %d wrong\n", count, wrong)
		if err == nil && wrong > 0 {
			return errReported
		}
		return err
	})
}
