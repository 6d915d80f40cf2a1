package endpoint

import (
	"cmp"
	"fmt"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"unicode"
)

// awsDomains are the domains of AWS's own endpoints, in every partition.
var awsDomains = []string{
	"amazonaws.com", "amazonaws.com.cn", "amazonaws.eu", "aws", "amazonwebservices.com.cn", "amazonwebservices.eu",
	"c2s.ic.gov", "aws.ic.gov", "hci.ic.gov", "sc2s.sgov.gov", "aws.scloud", "adc-e.uk",
}

// ParseURL checks an endpoint as it was typed and gives its usual spelling.
func ParseURL(typed string) (string, error) {
	address := strings.TrimSpace(typed)
	if !strings.Contains(address, "://") {
		address = "http://" + address
	}
	u, err := url.Parse(address)
	if err != nil {
		u = &url.URL{}
	}
	host := strings.TrimRight(strings.ToLower(u.Hostname()), ".")
	if slices.ContainsFunc(awsDomains, func(domain string) bool { return strings.HasSuffix("."+host, "."+domain) }) {
		return "", fmt.Errorf("%s belongs to AWS. "+
			"Labs use dummy credentials and never read yours, so that none can reach or bill an AWS account. "+
			"Use DynamoDB Local (http://localhost:8000), or --endpoint %s", host, Embedded)
	}
	if u.User != nil {
		return "", fmt.Errorf("the endpoint %s has a user name or password in it; leave that out, since labs use dummy credentials", host)
	}
	_, badPort := strconv.ParseUint(cmp.Or(u.Port(), "80"), 10, 16)
	_, notNumber := strconv.Atoi(host) // a port alone would be read as an IP address
	// Other scripts have letters and dots that a resolver would fold into an AWS name.
	foreign := strings.ContainsFunc(host, func(r rune) bool { return r > unicode.MaxASCII })
	if host == "" || notNumber == nil || foreign || badPort != nil || u.RawQuery != "" || u.Scheme != "http" && u.Scheme != "https" {
		return "", fmt.Errorf("the endpoint %q is not a URL of the form http://localhost:8000", typed)
	}
	return u.Scheme + "://" + strings.ToLower(u.Host) + strings.TrimRight(u.EscapedPath(), "/"), nil
}
