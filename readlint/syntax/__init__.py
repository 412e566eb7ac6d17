"""Tags, dependency trees and incremental parses."""
