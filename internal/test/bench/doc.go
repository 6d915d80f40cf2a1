// Package bench times every feature of ddblab beside the AWS CLI and dynalite.
// Its benchmarks need Linux and the build tag external. They end with a table of
// ratios, which carry over between machines better than times do: see docs/speed.md.
package bench
