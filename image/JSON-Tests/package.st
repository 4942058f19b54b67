Package { #name : 'JSON-Tests' }
