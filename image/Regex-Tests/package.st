Package { #name : 'Regex-Tests' }
