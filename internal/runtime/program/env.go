// Package program runs the learner's own programs in an
// environment where the AWS CLI and the SDKs find the lab and no AWS account.
// It also finds their editor, and starts work that is to outlive a command.
package program

import (
	"cmp"
	"maps"
	"net/url"
	"os"
	"slices"
	"strings"

	"ddblab/internal/dynamo/engine/wire"
)

// Variables is an environment, by name.
type Variables map[string]string

// Environ reads a list of NAME=VALUE pairs.
func Environ(pairs []string) Variables {
	all := Variables{}
	for _, pair := range pairs {
		if name, value, _ := strings.Cut(pair, "="); name != "" {
			all[name] = value
		}
	}
	return all
}

// List is the environment in the form that a process takes.
func (v Variables) List() []string {
	var pairs []string
	for _, name := range slices.Sorted(maps.Keys(v)) {
		pairs = append(pairs, name+"="+v[name])
	}
	return pairs
}

// Safe returns the environment without whatever names an AWS account or a way to reach one,
// and with the endpoint and dummy credentials instead.
func (v Variables) Safe(endpoint string) Variables {
	safe := maps.Clone(v)
	maps.DeleteFunc(safe, func(name, _ string) bool { return LeadsToAWS(strings.ToUpper(name)) })
	maps.Copy(safe, Variables{
		// The general endpoint keeps every other service's requests on this machine too.
		"AWS_ENDPOINT_URL": endpoint, "AWS_ENDPOINT_URL_DYNAMODB": endpoint, "AWS_ENDPOINT_URL_DYNAMODB_STREAMS": endpoint,
		"AWS_ACCESS_KEY_ID": "ddblab", "AWS_SECRET_ACCESS_KEY": "ddblab",
		"AWS_REGION": "us-east-1", "AWS_DEFAULT_REGION": "us-east-1",
		"AWS_EC2_METADATA_DISABLED": "true", "AWS_ACCOUNT_ID_ENDPOINT_MODE": "disabled",
		// A program that asks for the instance's role by name does not heed the switch above.
		"AWS_EC2_METADATA_SERVICE_ENDPOINT": endpoint,
		// With no profiles to find, --profile cannot outrank the dummy keys.
		"AWS_CONFIG_FILE": os.DevNull, "AWS_SHARED_CREDENTIALS_FILE": os.DevNull,
		// Older SDKs have names of their own for those files, or heed the two above only when told to.
		"AWS_CREDENTIAL_PROFILES_FILE": os.DevNull, "BOTO_CONFIG": os.DevNull, "AWS_SDK_LOAD_CONFIG": "1",
	})
	direct := withLoopback(v["no_proxy"] + "," + v["NO_PROXY"])
	safe["no_proxy"], safe["NO_PROXY"] = direct, direct
	return safe
}

// KeepMocks gives a safe environment back what the user's own says of other services on this machine, and of the region.
func (v Variables) KeepMocks(own Variables) {
	for name, value := range own {
		otherService := strings.HasPrefix(name, "AWS_ENDPOINT_URL") && !strings.HasPrefix(name, "AWS_ENDPOINT_URL_DYNAMODB")
		if address, err := url.Parse(value); otherService && err == nil && wire.IsLoopback(address.Host) {
			v[name] = value
		}
	}
	if region := cmp.Or(own["AWS_REGION"], own["AWS_DEFAULT_REGION"]); region != "" {
		v["AWS_REGION"], v["AWS_DEFAULT_REGION"] = region, cmp.Or(own["AWS_DEFAULT_REGION"], region)
	}
}

// harmless are the settings that change only how a tool prints or retries.
var harmless = []string{
	"AWS_PAGER", "AWS_DEFAULT_OUTPUT", "AWS_CLI_AUTO_PROMPT", "AWS_CLI_ERROR_FORMAT", "AWS_CLI_FILE_ENCODING",
	"AWS_CLI_OUTPUT_ENCODING", "AWS_MAX_ATTEMPTS", "AWS_RETRY_MODE",
}

// LeadsToAWS reports whether a variable could name an account. It goes by prefix,
// so that a setting which AWS adds later is dropped too.
func LeadsToAWS(name string) bool {
	// BASH_ENV is read by every bash script, and could export it all again.
	return name == "BASH_ENV" || strings.HasPrefix(name, "AMAZON_") || strings.HasPrefix(name, "AWS_") && !slices.Contains(harmless, name)
}

// withLoopback adds this machine to a list of the hosts that bypass a proxy.
func withLoopback(list string) string {
	var hosts []string
	for host := range strings.SplitSeq(list+",127.0.0.1,localhost", ",") {
		if host = strings.TrimSpace(host); host == "*" {
			return host // it means every host only when it stands alone
		} else if host != "" && !slices.Contains(hosts, host) {
			hosts = append(hosts, host)
		}
	}
	return strings.Join(hosts, ",")
}
