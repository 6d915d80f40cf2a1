aws dynamodb batch-get-item --request-items '{"Cases": {"Keys": [{"pk": {"S": "t-north#case-1042"}}, {"pk": {"S": "t-south#case-7"}}]}}'
for stranger in 't-south#t-north#case-7' 't-north-case-7' 't-north' 'T-NORTH#case-7'; do
  aws dynamodb batch-get-item --request-items '{"Cases": {"Keys": [{"pk": {"S": "'$stranger'"}}, {"pk": {"S": "t-north#case-1042"}}]}}'
done
