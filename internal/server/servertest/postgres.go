package servertest

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"sync/atomic"
	"syscall"
	"testing"
	"time"

	"github.com/jackc/pgx/v5"

	"pocketarcade/internal/must"
	"pocketarcade/internal/tooltest"
)

// Postgres is a real PostgreSQL of the test's own, on a socket in its own folder.
type Postgres struct {
	t           testing.TB
	bin, folder string
	running     *exec.Cmd
	databases   atomic.Int32
}

// StartPostgres makes a cluster, which goes when the test ends.
func StartPostgres(t testing.TB) *Postgres {
	t.Helper()
	debian, _ := filepath.Glob("/usr/lib/postgresql/*/bin/initdb")
	candidates := append([]string{"initdb"}, debian...)
	p := &Postgres{t: t, bin: filepath.Dir(tooltest.Need(t, candidates...))}
	p.folder = must.Get(os.MkdirTemp("", "arcade-pg-"))(t) // short enough for a socket's name
	t.Cleanup(func() {
		p.Stop()
		_ = os.RemoveAll(p.folder)
	})
	if os.Geteuid() == 0 {
		must.Do(t, os.Chown(p.folder, nobody, nobody))
	}
	initdb := p.command("initdb", "--no-sync", "--auth=trust", "--username=arcade", "--encoding=UTF8", "--no-locale")
	said, err := initdb.CombinedOutput()
	if err != nil {
		t.Fatalf("initdb: %v\n%s", err, said)
	}
	p.Start()
	return p
}

const nobody = 65534

func (p *Postgres) command(name string, args ...string) *exec.Cmd {
	line := slices.Concat([]string{filepath.Join(p.bin, name), "-D", filepath.Join(p.folder, "data")}, args)
	if os.Geteuid() == 0 {
		// PostgreSQL refuses to run as root.
		asNobody := []string{
			"setpriv",
			fmt.Sprint("--reuid=", nobody),
			fmt.Sprint("--regid=", nobody),
			"--clear-groups",
		}
		line = append(asNobody, line...)
	}
	command := exec.Command(line[0], line[1:]...)
	command.Dir = p.folder
	return command
}

// Start returns once it takes connections.
func (p *Postgres) Start() {
	p.t.Helper()
	p.running = p.command("postgres", "-k", p.folder, "-c", "listen_addresses=")
	must.Do(p.t, p.running.Start())
	Eventually(p.t, "PostgreSQL starts", func() bool { return p.exec("SELECT 1") == nil })
}

// Stop is as abrupt as a crash: the next start recovers from the log.
func (p *Postgres) Stop() {
	if p.running != nil {
		_ = p.running.Process.Signal(syscall.SIGQUIT)
		_ = p.running.Wait()
		p.running = nil
	}
}

func (p *Postgres) address(database string) string {
	return "postgres://arcade@/" + database + "?host=" + p.folder
}

func (p *Postgres) exec(statement string) error {
	ctx, cancel := context.WithTimeout(context.Background(), time.Minute)
	defer cancel()
	connection, err := pgx.Connect(ctx, p.address("postgres"))
	if err != nil {
		return err
	}
	defer connection.Close(ctx)
	_, err = connection.Exec(ctx, statement)
	return err
}

// NewDatabase returns the address of an empty one.
func (p *Postgres) NewDatabase(t testing.TB) string {
	name := fmt.Sprint("arcade", p.databases.Add(1))
	must.Do(t, p.exec("CREATE DATABASE "+name))
	return p.address(name)
}

// NewSQLite returns the path for an empty database.
func NewSQLite(t testing.TB) string { return filepath.Join(t.TempDir(), "server.db") }

// NewDatabase returns what --db would be given for an empty database.
type NewDatabase func(testing.TB) string

// OnBoth runs a test or a benchmark on SQLite and on PostgreSQL.
func OnBoth[T interface {
	testing.TB
	Run(string, func(T)) bool
}](t T, test func(T, NewDatabase)) {
	t.Run("sqlite", func(t T) { test(t, NewSQLite) })
	t.Run("postgres", func(t T) { test(t, StartPostgres(t).NewDatabase) })
}
