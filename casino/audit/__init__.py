"""The auditor's tools: reports, sheets of hands, sealed evidence, game protection and the log of refusals."""
