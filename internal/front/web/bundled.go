//go:build bundled

package web

import (
	"embed"
	"io/fs"
)

//go:embed bundle
var bundled embed.FS

func init() { bundle, _ = fs.Sub(bundled, "bundle") } // which fails only for a malformed name
