package main

import (
	"bufio"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"pocketarcade/internal/games"
	"pocketarcade/internal/must"
	"pocketarcade/internal/online/live"
	"pocketarcade/internal/online/nethttp"
	"pocketarcade/internal/room"
	"pocketarcade/internal/server"
	"pocketarcade/internal/server/servertest"
)

// botsRoom is a room on a real server, whose clock can be put forward.
type botsRoom struct {
	*testing.T
	address string
	host    *live.Connection
	skipped atomic.Int64
}

func newBotsRoom(t *testing.T, gameID string, allowScripts bool) *botsRoom {
	t.Parallel()
	r := &botsRoom{T: t}
	r.address = servertest.Start(t, servertest.NewSQLite(t), func(config *server.Config) {
		config.AllowScripts = allowScripts
		config.Boards.Now = func() time.Time { return time.Now().Add(time.Duration(r.skipped.Load())) }
	}).URL
	config := live.Config{Profile: servertest.Profile(1, "Teacher"), Now: time.Now, Changed: func() {}}
	config.Server = must.Get(nethttp.Dial(r.address))(t)
	account := must.Get(config.Server.Register(t.Context(), config.Profile))(t)
	config.Code = must.Get(account.CreateRoom(t.Context(), gameID))(t)
	r.host = live.Open(config)
	t.Cleanup(r.host.Close)
	return r
}

func (r *botsRoom) bot(args ...string) *exec.Cmd {
	own := []string{"script", "--room", r.host.Code(), "--server", r.address, "--data", r.TempDir()}
	return exec.CommandContext(r.Context(), "arcade", append(own, args...)...)
}

func (r *botsRoom) await(what string, done func(*room.Snapshot) bool) {
	r.Helper()
	servertest.Eventually(r, what, func() bool {
		snapshot := r.host.Status().Snapshot
		return snapshot != nil && done(snapshot)
	})
}

// startRound waits for a bot, and skips the countdown.
func (r *botsRoom) startRound() {
	r.await("a bot has joined", func(s *room.Snapshot) bool { return s.Present == 1 })
	r.host.Send(room.Command{Verb: room.StartRound})
	r.await("the round has begun", func(s *room.Snapshot) bool { return s.Phase == room.Playing })
	r.skipped.Add(int64(room.Countdown))
}

func TestAScriptsRoundKeepsToTheServersClockAndIsScored(t *testing.T) {
	r := newBotsRoom(t, "gameboi-sums", true)
	record := filepath.Join(t.TempDir(), "bot.run")
	bot := r.bot("gameboi", "--record", record)
	bot.Stderr = os.Stderr
	commands := must.Get(bot.StdinPipe())(t)
	replies := json.NewDecoder(bufio.NewReader(must.Get(bot.StdoutPipe())(t)))
	must.Do(t, bot.Start())
	r.startRound()

	var reply struct{ Error string }
	must.Do(t, replies.Decode(&reply))
	for _, command := range []string{"wait 6", "answer 99"} {
		fmt.Fprintln(commands, command)
		must.Do(t, replies.Decode(&reply))
	}
	must.Do(t, commands.Close())
	must.Do(t, bot.Wait())
	if reply.Error != "" {
		t.Errorf("the bot was told %s", reply.Error)
	}
	r.await("the host sees the answer", func(s *room.Snapshot) bool { return s.Members[0].Done == 1 })
	played := must.Get(games.Playable.Rulebook().Replay(must.Get(os.ReadFile(record))(t)))(t).Run()
	if !played.Scripted || len(played.Moves) != 1 || played.Seed() != r.host.Status().Snapshot.Round.Seed {
		t.Errorf("the record has %+v", played)
	}
}

func TestAScriptPrintsTheScoreThatTheRoomCounts(t *testing.T) {
	r := newBotsRoom(t, "snake", true)
	r.await("the host is in", func(*room.Snapshot) bool { return true })
	practise := must.Get(games.Playable.Find("hangman-practise"))(t)
	packed := must.Get(practise.Rules.Room.Lists.Pack([]string{"apple"}))(t)
	list := must.Get(r.host.Account().PutRoomList(t.Context(), r.host.Code(), packed))(t)
	plan := room.Plan{Game: practise.ID(), Content: list}
	r.host.Send(room.Command{Verb: room.Configure, Settings: room.Settings{Next: plan}})
	var output strings.Builder
	bot := r.bot("hangman")
	bot.Stdin = strings.NewReader("guess a\nguess p\nguess l\nguess e\n")
	bot.Stdout = &output
	must.Do(t, bot.Start())
	r.startRound()
	must.Do(t, bot.Wait())
	r.await("the round is over", func(s *room.Snapshot) bool { return s.Phase == room.Between })
	counted := r.host.Status().Snapshot.Members[0].Total
	if counted == 0 || !strings.Contains(output.String(), fmt.Sprintf(`"score":%d,`, counted)) {
		t.Errorf("the room counts %d, and the bot was told %s", counted, output.String())
	}
}

func TestAScriptsWaitEndsWithTheRound(t *testing.T) {
	r := newBotsRoom(t, "snake", true)
	bot := r.bot("snake")
	bot.Stdin = strings.NewReader("wait 100000\nturn left\n")
	output := bufio.NewReader(must.Get(bot.StdoutPipe())(t))
	must.Do(t, bot.Start())
	r.startRound()
	must.Get(output.ReadString('\n'))(t)
	r.host.Send(room.Command{Verb: room.EndRound, Round: 1})
	rest := string(must.Get(io.ReadAll(output))(t))
	must.Do(t, bot.Wait())
	// Had it not waited for the clock, the snake would have lost every life.
	if strings.Contains(rest, `"lives":0`) || !strings.Contains(rest, `"error":"the round is over"`) {
		t.Errorf("the bot was told %s", rest)
	}
}

func TestAScriptIsToldWhyItCannotPlayInARoom(t *testing.T) {
	r := newBotsRoom(t, "snake", false)
	for complaint, args := range map[string][]string{
		"--allow-scripts":     {"snake"},
		"no room is open":     {"snake", "--room", "000000"},
		"takes no --seed":     {"snake", "--seed", "1"},
		"--room needs --serv": {"snake", "--server", ""},
	} {
		output, err := r.bot(args...).CombinedOutput()
		if err == nil || !strings.Contains(string(output), complaint) {
			t.Errorf("%q gave %v, %s", args, err, output)
		}
	}
}
