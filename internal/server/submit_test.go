package server_test

import (
	"encoding/base64"
	"fmt"
	"io"
	"maps"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"sync"

	"pocketarcade/internal/games"
	"pocketarcade/internal/games/hangman"
	snake "pocketarcade/internal/games/snake/rules"
	"pocketarcade/internal/must"
	"pocketarcade/internal/run"
	"pocketarcade/internal/server"
	"pocketarcade/internal/server/boards"
	"pocketarcade/internal/server/servertest"
	"pocketarcade/internal/sim"
)

func replaysEveryGame(c client) {
	ann := c.join("Ann")
	for _, g := range games.All {
		session := servertest.Play(c, g.ID(), ann.fresh())
		file := session.Run().Encode()
		created := ann.do("POST /high_scores", `{"score":999999,"name":"Eve",`+runBody(file)[1:]).is(http.StatusCreated)
		got := decode[score](created)
		if got.Score != session.Status().Score || got.Score == 0 || got.Game != g.ID() || got.Name != "Ann" ||
			got.Player != ann.ID.String() ||
			got.Rank != 1 ||
			len(got.Options) != len(session.Run().Options) ||
			created.header.Get("Location") != c.URL+got.path() {
			c.Errorf(
				"%s scored %d, and the server says %s at %s",
				g.ID(),
				session.Status().Score,
				created.body,
				created.header.Get("Location"),
			)
		}
		c.ask("GET "+got.path(), "").is(http.StatusOK, created.body)
		c.ask("GET "+got.path()+"/run", "").is(http.StatusOK, string(file))
		c.ask("GET /high_scores?game="+g.ID(), "").is(http.StatusOK, "["+created.body+"]")
	}
	latest := decode[[]score](c.ask("GET /high_scores", ""))
	if len(latest) != len(games.All) || latest[0].Game != games.All[len(games.All)-1].ID() {
		c.Errorf("the latest are %v", latest)
	}

	_, _, err := c.Boards.Submit(
		c.Context(),
		boards.Score{Player: boards.Player{Number: 1, ID: ann.ID.String()}, Board: "snake/1/speed=100", Points: 7},
		ann.snake(1).Encode(),
	)
	must.Do(c, err)
	var wrong []string
	count, err := server.Recheck(
		c.Context(),
		c.Boards,
		games.All.Rulebook(),
		func(_ boards.Score, err error) { wrong = append(wrong, err.Error()) },
	)
	if err != nil || count != len(games.All)+1 || len(wrong) != 1 || !strings.HasPrefix(wrong[0], "it has 7 on") {
		c.Errorf("rechecking gave %d, %q, %v", count, wrong, err)
	}
}

func followsRails(c client) {
	const form = "application/x-www-form-urlencoded"
	ann := c.join("Ann")
	for _, way := range []struct {
		path, contentType, format string
		encode                    func(string) string
	}{
		{"/high_scores.json", "application/json", `{"high_score":{"run":"%s","colour":1}}`, strings.Clone},
		{"/high_scores/", form, `{"run":"%s"}`, strings.NewReplacer("+", "-", "/", "_", "=", "").Replace},
		{"/high_scores", form, `run=%s&score=5`, url.QueryEscape},
		{"/high_scores", form, `high_score%%5Brun%%5D=%s`, strings.Clone},
		{"/high_scores", "multipart/form-data; boundary=b", "--b\r\nContent-Disposition: form-data; name=\"run\"\r\n\r\n%s\r\n--b--\r\n", strings.Clone},
	} {
		body := fmt.Sprintf(way.format, way.encode(base64.StdEncoding.EncodeToString(ann.snake(2).Encode())))
		ann.do("POST "+way.path, body, "Content-Type", way.contentType, "Accept", "*/*").
			is(http.StatusCreated, `"name":"Ann"`)
	}
	const browser = "text/html,application/xhtml+xml,*/*;q=0.8"
	for _, path := range []string{"/high_scores", "/high_scores/1"} {
		for _, way := range [][3]string{
			{"", browser, "text/html"}, {"", "", "text/html"}, {".json", browser, "application/json"},
			{"", "application/json, text/javascript, */*; q=0.01", "application/json"}, {"", "text/html;q=0.2, application/json", "application/json"},
		} {
			got, head := c.ask("GET "+path+way[0], "", "Accept", way[1]).
				is(http.StatusOK, "Ann"),
				c.ask(
					"HEAD "+path+way[0],
					"",
					"Accept",
					way[1],
				)
			if !strings.HasPrefix(got.header.Get("Content-Type"), way[2]) || head.body != "" ||
				head.header.Get("Content-Length") != fmt.Sprint(len(got.body)) {
				c.Errorf("%s %q gives %v, and %v for HEAD", path, way, got.header, head.header)
			}
		}
	}
	for _, path := range []string{"/high_scores/99", "/high_scores/99.json", "/high_scores/one", "/high_scores/99/run", "/high_scores/1/edit"} {
		c.ask("GET "+path, "", "Accept", "*/*").is(http.StatusNotFound, `{"status":404,"error":"Not Found","message":"`)
	}
	c.ask("GET /high_scores/99", "", "Accept", browser).is(http.StatusNotFound, "<h1>Not Found</h1>")
	refused := ann.do("PUT /high_scores/1", `{"score":5}`).is(http.StatusMethodNotAllowed)
	allowed := refused.header.Values("Allow")
	if len(allowed) != 2 {
		c.Errorf("it allows %q", allowed)
	}
}

func refusesBadRuns(c client) {
	ann := c.join("Ann")
	good := ann.snake(2)
	altered := func(change func(*run.Run)) string {
		r := good
		r.Moves = slices.Clone(r.Moves)
		change(&r)
		return runBody(r.Encode())
	}
	lost := must.Get(run.Start(hangman.Game.Rules.Current(), ann.fresh()))(c)
	servertest.Guess(c, lost)
	file := good.Encode()
	for _, bad := range [][2]string{
		{"can't be blank", `{"score":5}`},
		{"must be a string", `{"run":5}`},
		{"is not base64", `{"run":"<>"}`},
		{"not a Pocket Arcade run", runBody([]byte("hello, world"))},
		{"cut short or altered", runBody(file[:len(file)-9])},
		{"cut short or altered", runBody(slices.Concat(file[:40], []byte{file[40] ^ 1}, file[41:]))},
		{"1 MiB limit", runBody(append(slices.Clone(file), make([]byte, run.MaxSize)...))},
		{"2 hours at most", altered(func(r *run.Run) { r.Ticks = run.MaxTicks + 1 })},
		{"is not finished", altered(func(r *run.Run) { r.Ticks-- })},
		{"the game stops at tick", altered(func(r *run.Run) { r.Ticks++ })},
		{"is not legal", altered(func(r *run.Run) { r.Moves[1].Input.Op = 99 })},
		{"no game is called", altered(func(r *run.Run) { r.Game = "tetris" })},
		{"newer version", altered(func(r *run.Run) { r.Rules = 99 })},
		{"speed must be", altered(func(r *run.Run) { r.Options = sim.Settings{{Key: "speed", Value: "1"}} })},
		{"chosen seed", altered(func(r *run.Run) { r.Origin, r.ChosenSeed = run.Chosen, r.Seed() })},
		{"own levels or words", altered(func(r *run.Run) { r.Content = "#######" })},
		{"--allow-scripts", altered(func(r *run.Run) { r.Scripted = true })},
		{"only wins", runBody(lost.Run().Encode())},
	} {
		ann.do("POST /high_scores", bad[1]).is(http.StatusUnprocessableEntity, `{"run":["`, bad[0])
	}
	ann.do("POST /high_scores", `{"run":`).is(http.StatusBadRequest, "not JSON")
	ann.do("POST /high_scores", `["run"]`).is(http.StatusBadRequest, "not a JSON object")
	huge := runBody(make([]byte, 1600<<10))
	ann.do("POST /high_scores", huge).is(http.StatusRequestEntityTooLarge, "2 MiB")

	withNoLength := io.MultiReader(strings.NewReader(huge))
	unannounced := must.Get(http.NewRequest(http.MethodPost, c.URL+"/high_scores", withNoLength))(c)
	unannounced.Header.Set("Authorization", "Bearer "+ann.token)
	response, err := c.Client().Do(unannounced)
	must.Do(c, err)
	defer response.Body.Close()
	if response.StatusCode != http.StatusRequestEntityTooLarge {
		c.Errorf("a long body with no length gives %d", response.StatusCode)
	}
	c.expectBoard("", "")
}

func refusesStolenRuns(c client) {
	ann, eve := c.join("Ann"), c.join("Eve")
	stolen := ann.snake(10)
	eve.post(stolen).is(http.StatusForbidden, "started by another player")
	padded := stolen
	padded.Moves = slices.Insert(slices.Clone(stolen.Moves), 0, run.Move{Input: snake.Steer(sim.Right)})
	eve.post(padded).is(http.StatusForbidden, "started by another player")
	relabelled := stolen
	relabelled.Player = eve.ID
	eve.post(relabelled).is(http.StatusUnprocessableEntity)

	ann.post(stolen).is(http.StatusCreated)
	ann.post(padded).is(http.StatusUnprocessableEntity, "sent before")
	eve.post(stolen).is(http.StatusForbidden)
	c.expectBoard("", "1 Ann")
}

func takesARunOnce(c client) {
	ann := c.join("Ann")
	played, replies := ann.snake(1), make([]reply, 20)
	var sending sync.WaitGroup
	for i := range replies {
		sending.Go(func() { replies[i] = ann.post(played) })
	}
	sending.Wait()
	statuses := map[int]int{}
	for _, r := range replies {
		statuses[r.is(r.status, replies[0].body).status]++
	}
	if !maps.Equal(statuses, map[int]int{http.StatusCreated: 1, http.StatusOK: 19}) {
		c.Errorf("the statuses were %v", statuses)
	}
	c.expectBoard("", "1 Ann")
}

func takesScriptsOnRequest(c client) {
	bot := start(c.T, c.source, func(config *server.Config) { config.AllowScripts = true }).join("Bot")
	scripted := bot.snake(1)
	scripted.Scripted = true
	bot.post(scripted).is(http.StatusCreated)
	scripted.Origin, scripted.ChosenSeed = run.Chosen, scripted.Seed()
	bot.post(scripted).is(http.StatusUnprocessableEntity, "chosen seed")
}
