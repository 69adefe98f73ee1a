package app_test

import (
	"strings"
	"testing"

	"pocketarcade/internal/app/apptest"
	"pocketarcade/internal/games"
	"pocketarcade/internal/server"
	"pocketarcade/internal/server/servertest"
	"pocketarcade/internal/ui"
)

func TestLinksMadeAtLocalhostLeadToTheServersAddressOnTheNetwork(t *testing.T) {
	const network = "http://192.0.2.7:8080"
	onNetwork := func(config *server.Config) { config.NetworkURL = func() string { return network } }
	shared := servertest.Start(t, servertest.NewSQLite(t), onNetwork)
	for name, share := range map[string]func(c connected){
		"level": func(c connected) { c.Tap("Snake", "Editor", "Share") },
		"sums":  func(c connected) { c.Tap("Learn", "Sums", "7 times table", "Share") },
		"list": func(c connected) {
			c.Tap("Learn", "Own words")
			c.Step(ui.Event{Kind: ui.FilesChosen, Files: []ui.File{{Name: "pets.txt", Data: []byte("cat\ndog")}}})
			c.await("Save")
			c.Tap("Save", "Share")
		},
	} {
		t.Run(name, func(t *testing.T) {
			c := connected{server: shared}.with(apptest.Open(t, games.All...))
			c.App.Platform.Address = "http://localhost:8080/"
			c.Wait(1) // Home has more buttons with a server.
			share(c)
			c.await("Whoever opens this")
			c.Tap("Copy link")
			if !strings.HasPrefix(c.Clipboard, network+"/#/") {
				t.Errorf("the link is %s", c.Clipboard)
			}
		})
	}
}

func TestALinkThatOnlyThisComputerCanOpenSaysSo(t *testing.T) {
	c := connect(t)
	c.App.Platform.Address = "http://localhost:8080/"
	c.Tap("Snake", "Editor", "Share")
	c.await("only on this computer")
}
