// Command smashbot plays Spider Smash through "arcade script", tapping the lowest spider
// three times a second. Its arguments are the command to run:
//
//	go run ./examples/smashbot go run ./cmd/arcade script smash --record bot.run
package main

import (
	"encoding/json"
	"fmt"
	"log"
	"os"
	"os/exec"
	"slices"
)

type box struct{ X, Y, W, H int }

type reply struct {
	Score int
	Over  bool
	State struct{ Bugs []box }
}

func main() {
	if len(os.Args) < 2 {
		log.Fatal("usage: smashbot arcade script smash [FLAG]...")
	}
	game := exec.Command(os.Args[1], os.Args[2:]...)
	game.Stderr = os.Stderr
	commands, _ := game.StdinPipe()
	output, _ := game.StdoutPipe()
	check(game.Start())

	var now reply
	replies := json.NewDecoder(output)
	send := func(format string, args ...any) {
		fmt.Fprintf(commands, format+"\n", args...)
		check(replies.Decode(&now))
	}
	for check(replies.Decode(&now)); !now.Over; send("wait 20") {
		if len(now.State.Bugs) > 0 {
			lowest := slices.MaxFunc(now.State.Bugs, func(a, b box) int { return a.Y - b.Y })
			send("tap %d %d", lowest.X+lowest.W/2, lowest.Y+lowest.H/2)
		}
	}
	check(commands.Close()) // upon which it writes --record
	check(game.Wait())
	fmt.Println("Score:", now.Score)
}

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}
